#pragma once

#include "models/connect4/Player.h"
#include "views/common/style/Theme.h"

#include <QPainter>

namespace parlor {

/// The card that a board shows when a game, or a sitting, has ended.
struct BoardBanner {
    struct Line {
        QString text;
        std::optional<DiscColour> disc;

        bool operator==(const Line&) const = default;
    };

    /// The first is the title. There is no banner without one.
    QList<Line> lines;
    /// Else it stands above the board, where it cannot hide the winning line.
    bool coversBoard = false;

    /// The height of a banner of two lines.
    static qreal usualHeight(const QFont& font);

    QString text() const;
    /// Paints it in the middle of `area`, in the painter's font.
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;

    bool operator==(const BoardBanner&) const = default;
};

} // namespace parlor
