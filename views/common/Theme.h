#pragma once

#include <QColor>
#include <QPalette>

namespace parlor {

/// Every colour of the program.
struct Theme {
    QColor window;
    QColor card;
    QColor line;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor good;
    QColor bad;

    QColor board{0x2450b8};
    QColor redDisc{0xe5484d};
    QColor yellowDisc{0xf7c531};
    QColor felt{0x1f6b4c};

    static const Theme& light();
    static const Theme& dark();
    /// The theme that a widget's palette stands for, so that painting follows a change of theme unaided.
    static const Theme& of(const QPalette& palette);

    QPalette palette() const;
};

/// A text colour that a label keeps through a change of theme.
enum class Tone { Normal, Quiet, Accent, Good, Bad };

QPalette::ColorRole roleOf(Tone tone);

/// `share` of the way from one colour to another.
QColor blend(const QColor& from, const QColor& to, qreal share);

} // namespace parlor
