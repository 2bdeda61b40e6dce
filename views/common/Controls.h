#pragma once

#include "views/common/Theme.h"

#include <QKeySequence>

class QAbstractItemModel;
class QAction;
class QLabel;
class QPushButton;
class QTableView;

/// Qt's controls, set up the way every page wants them. Tests find a control by its `name`.
namespace parlor {

/// A label that wraps, and never takes its text for HTML.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Normal);
/// A tooltip that shows `text` as it is.
QString plainToolTip(const QString& text);

QAction* makeAction(const QString& name, const QString& text, const QKeySequence& shortcut, QObject* parent);
/// A button that triggers `action` and follows its state. It shows the action's iconText(), which may be shorter than
/// the menu's text, and is named after the action with "Button" added.
QPushButton* makeButton(QAction* action);
/// Fills the button with the accent colour, as befits a page's one main button.
void setPrimary(QPushButton& button, bool primary = true);
bool isPrimary(const QPushButton& button);

/// A table for use on a Panel: no frame or grid, whole rows selected, and Tab leaves it.
QTableView* makeTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model);

QFont scaledFont(QFont font, qreal factor);
QFont strongFont(const QFont& font, qreal factor = 1);

/// False when the person has turned movement off.
bool animationsEnabled(const QWidget& widget);

} // namespace parlor
