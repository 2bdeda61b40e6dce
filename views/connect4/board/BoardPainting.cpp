#include "views/connect4/board/BoardPainting.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace parlor {

namespace {

/// The part of a move's time in which the board turns.
constexpr qreal turnShare = 0.55;

BoardGeometry placedBoard(BoardSize size, const QRectF& area, qreal cell, qreal headroom) {
    const qreal rims = 2 * BoardGeometry::rimShare;
    QRectF frame(0, 0, (size.columns + rims) * cell, (size.rows + rims) * cell);
    frame.moveCenter(area.center() + QPointF(0, headroom / 2));
    return {size, cell, frame};
}

qreal cellThatFits(BoardSize size, const QSizeF& room, int extraRows) {
    const qreal rims = 2 * BoardGeometry::rimShare;
    return std::max(1.0,
                    std::min(room.width() / (size.columns + rims), room.height() / (size.rows + extraRows + rims)));
}

DiscColour colourIn(const BoardScene& scene, Side side) {
    return side == Side::First ? scene.firstColour : otherColour(scene.firstColour);
}

/// How far a falling disc has come after `time`, both from 0 to 1: it speeds up, lands, and hops once.
qreal fallen(qreal time, qreal hopHeight) {
    constexpr qreal landing = 0.75;
    if (time < landing)
        return time * time / (landing * landing);
    return 1 - hopHeight * std::sin((time - landing) / (1 - landing) * std::numbers::pi);
}

void turnPainter(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene) {
    const qreal done = scene.turnProgress();
    // The board shrinks on the way, or its corners would swing out of sight.
    const qreal scale = 1 - 0.26 * std::sin(done * std::numbers::pi);
    painter.translate(geometry.frame.center());
    painter.rotate(-90 * scene.effects.quarterTurns * (1 - done));
    painter.scale(scale, scale);
    painter.translate(-geometry.frame.center());
}

void paintFrame(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.board);
    painter.drawRoundedRect(geometry.frame, geometry.cell * 0.25, geometry.cell * 0.25);
    if (scene.litColumn < 0)
        return;
    const qreal overhang = geometry.cell * BoardGeometry::rimShare / 2;
    const QRectF column =
        geometry.cellRect({scene.litColumn, 0}) | geometry.cellRect({scene.litColumn, geometry.size.rows - 1});
    painter.setBrush(blend(theme.board, theme.onBoard, scene.light));
    painter.drawRoundedRect(column.adjusted(0, -overhang, 0, overhang), geometry.cell * 0.18, geometry.cell * 0.18);
}

void paintRestingDiscs(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme,
                       const QColor& background) {
    GameBoard::Masks awaited{};
    for (const DiscMovement& movement : scene.effects.movements) {
        if (scene.progress < 1 && movement.to.row >= 0)
            awaited[movement.to.column] |= 1U << movement.to.row;
    }
    for (int column = 0; column < scene.board.columns(); ++column) {
        for (int row = 0; row < scene.board.rows(); ++row) {
            const QPointF centre = geometry.centre({column, row});
            const std::optional<Side> side = scene.board.at({column, row});
            if (side && (awaited[column] >> row & 1U) == 0) {
                paintDisc(painter, centre, geometry.radius(), colourIn(scene, *side), theme);
            } else {
                painter.setBrush(background);
                painter.drawEllipse(centre, geometry.radius(), geometry.radius());
            }
        }
    }
}

/// Where a disc inside the board can be seen: through the holes of the columns in motion, and beyond the frame.
QPainterPath viewThrough(const BoardGeometry& geometry, const MoveEffects& effects) {
    QPainterPath path;
    const qreal margin = 2 * geometry.cell;
    path.addRect(geometry.frame.adjusted(-margin, -margin, margin, margin));
    path.addRect(geometry.frame);
    for (int column = 0; column < geometry.size.columns; ++column) {
        const auto isHere = [column](const DiscMovement& movement) { return movement.to.column == column; };
        if (std::ranges::none_of(effects.movements, isHere))
            continue;
        for (int row = 0; row < geometry.size.rows; ++row)
            path.addEllipse(geometry.centre({column, row}), geometry.radius(), geometry.radius());
    }
    return path;
}

void paintMovingDiscs(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme) {
    const qreal start = scene.effects.quarterTurns != 0 ? turnShare : 0;
    const qreal time = std::max(0.0, (scene.progress - start) / (1 - start));
    painter.setClipPath(viewThrough(geometry, scene.effects), Qt::IntersectClip);
    for (const auto& [side, from, to] : scene.effects.movements) {
        const qreal hopHeight = 0.1 / std::max(1, from.row - to.row);
        const QPointF way = geometry.centre(to) - geometry.centre(from);
        painter.setOpacity(to.row < 0 ? std::min(1.0, 3 * (1 - time)) : 1);
        paintDisc(painter, geometry.centre(from) + way * fallen(time, hopHeight), geometry.radius(),
                  colourIn(scene, side), theme);
    }
}

void paintWinningLines(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme) {
    const qreal width = geometry.cell * 0.07;
    painter.setPen(QPen(theme.onBoard, width));
    painter.setBrush(Qt::NoBrush);
    for (int column = 0; column < scene.board.columns(); ++column) {
        for (int row = 0; row < scene.board.height(column); ++row) {
            const auto passesHere = [=](const DiscLine& line) { return line.contains({column, row}); };
            if (std::ranges::any_of(scene.winningLines, passesHere))
                painter.drawEllipse(geometry.centre({column, row}), geometry.radius(), geometry.radius());
        }
    }
    painter.setPen(QPen(theme.onBoard, width * 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const DiscLine& line : scene.winningLines)
        painter.drawLine(geometry.centre(line.from), geometry.centre(line.to));
}

} // namespace

BoardGeometry BoardGeometry::fit(BoardSize size, const QRectF& area, qreal leastHeadroom) {
    const qreal cell =
        std::min(cellThatFits(size, area.size(), 1), cellThatFits(size, area.size() - QSizeF(0, leastHeadroom), 0));
    return placedBoard(size, area, cell, std::max(cell, leastHeadroom));
}

BoardGeometry BoardGeometry::fill(BoardSize size, const QRectF& area) {
    return placedBoard(size, area, cellThatFits(size, area.size(), 0), 0);
}

QPointF BoardGeometry::centre(BoardCell place) const {
    const qreal pastRim = place.row >= size.rows ? 2 * rimShare : place.row < 0 ? 0 : rimShare;
    return {frame.left() + (rimShare + place.column + 0.5) * cell, frame.bottom() - (pastRim + place.row + 0.5) * cell};
}

QRectF BoardGeometry::cellRect(BoardCell place) const {
    return {centre(place) - QPointF(cell / 2, cell / 2), QSizeF(cell, cell)};
}

BoardCell BoardGeometry::cellAt(const QPointF& point) const {
    return {static_cast<int>(std::floor((point.x() - frame.left()) / cell - rimShare)),
            static_cast<int>(std::floor((frame.bottom() - point.y()) / cell - rimShare))};
}

qreal BoardScene::turnProgress() const {
    const qreal time = effects.quarterTurns != 0 ? std::min(1.0, progress / turnShare) : 1;
    return time * time * (3 - 2 * time);
}

int BoardScene::duration() const {
    constexpr int longest = 390;
    int rows = 1;
    for (const DiscMovement& movement : effects.movements)
        rows = std::max(rows, movement.from.row - movement.to.row);
    return effects.quarterTurns != 0 ? longest : std::min(longest, 140 + qRound(90 * std::sqrt(rows)));
}

void paintDisc(QPainter& painter, const QPointF& centre, qreal radius, DiscColour colour, const Theme& theme) {
    const QColor fill = colour == DiscColour::Red ? theme.redDisc : theme.yellowDisc;
    const QColor mark = fill.darker(126);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
    const qreal reach = radius / 2;
    if (colour == DiscColour::Red) {
        painter.setPen(QPen(mark, std::max(1.0, radius * 0.13)));
        painter.drawEllipse(centre, reach, reach);
        painter.setPen(Qt::NoPen);
    } else {
        painter.setBrush(mark);
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
    }
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene, const Theme& theme,
                const QColor& background) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.turnProgress() < 1)
        turnPainter(painter, geometry, scene);
    paintFrame(painter, geometry, scene, theme);
    paintRestingDiscs(painter, geometry, scene, theme, background);
    if (scene.progress < 1)
        paintMovingDiscs(painter, geometry, scene, theme);
    else if (!scene.winningLines.empty())
        paintWinningLines(painter, geometry, scene, theme);
    painter.restore();
}

} // namespace parlor
