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
    QColor onBoard{0xffffff}; ///< rings, lines and the light on a column
    QColor shadow{Qt::black};

    QColor felt{0x1f6b4c};
    QColor litFelt{0x247856}; ///< under the lamp
    QColor rail{0x123e2c};
    QColor plate{0x0d2d20}; ///< the ground of a seat's name
    QColor onFelt{0xf6f9f8};
    QColor quietOnFelt{0xc9ddd4};
    QColor foldedOnPlate{0x99a7a2};
    QColor turnRing{0x7fa4ff};
    QColor heldOnFelt{0xffdd70};

    // Cards are paper, and look the same in both themes.
    QColor paper{0xffffff};
    QColor paperEdge{0xc9ccd4};
    QColor cardBack{0x2f5fd0};
    QColor blackInk{0x1d2129};
    QColor redInk{0xb9222a};
    QColor greenInk{0x116631};
    QColor blueInk{0x1a52c0};
    QColor discardShade{13, 45, 32, 76}; ///< lies over a card that is given up
    QColor pickTint{47, 95, 208, 56};    ///< lies over a card that is picked from the deck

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
QColor withAlpha(QColor color, qreal alpha);

} // namespace parlor
