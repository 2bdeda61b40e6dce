#pragma once

#include "tests/app/TestWindow.h"

namespace parlor {

/// Looks at the window or dialog in front, leaves it as it was, and returns what is wrong with it.
using Inspection = std::function<QStringList(TestWindow& app, QWidget& front)>;

/// Plays every page into the states in which it shows most, in the smallest window, and opens each of its dialogs.
/// Returns what `inspect` finds there, a line each. `theme` is "light" or "dark".
///
/// A picture of each state goes to the folder that PARLOR_PICTURES names, if it is set.
QString faultsInBusyStates(const Inspection& inspect, const QString& theme = "light");

/// The widget's name, or else its class and the name of what holds it.
QString describeWidget(const QWidget& widget);

} // namespace parlor
