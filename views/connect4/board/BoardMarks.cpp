#include "views/connect4/board/BoardMarks.h"

#include "views/common/controls/Controls.h"

namespace parlor {

namespace {

constexpr qreal labelScale = 0.92;
constexpr qreal labelGap = 4;

/// On a wide board, neighbouring columns write their verdicts on different lines, which doubles their room.
int staggeredLines(BoardSize size) {
    return size.columns > 10 ? 2 : 1;
}

void paintChevron(QPainter& painter, const QPointF& centre, qreal reach, const QColor& colour) {
    painter.setPen(QPen(colour, std::max(1.5, reach * 0.4), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({{-reach, -reach * 0.4}, {0, reach * 0.4}, {reach, -reach * 0.4}}).translated(centre));
}

void paintRing(QPainter& painter, const QPointF& centre, qreal radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

QString verdictText(const std::optional<MoveVerdict>& verdict, bool isShort, bool needsArrow) {
    const QString text = !verdict ? QStringLiteral("…") : isShort ? verdict->shortLabel() : verdict->label();
    return needsArrow ? "↓" + text : text;
}

} // namespace

Tone toneOf(const MoveVerdict& verdict) {
    if (verdict.outlook == MoveVerdict::Outlook::Open)
        return Tone::Quiet;
    return verdict.outlook == MoveVerdict::Outlook::Win ? Tone::Good : Tone::Bad;
}

qreal BoardMarks::labelsHeight(const BoardRules& rules, BoardSize size, const QFont& font) {
    const int lines = 1 + staggeredLines(size) * (rules.hasMoveKind(BoardMove::Kind::Pop) ? 2 : 1);
    return labelGap + lines * QFontMetricsF(scaledFont(font, labelScale)).height();
}

void BoardMarks::paintLabels(QPainter& painter, int chosenColumn) const {
    struct Label {
        QRectF box;
        std::optional<MoveVerdict> verdict;
        bool isPop;
    };
    const QFont plain = scaledFont(painter.font(), labelScale);
    const qreal lineHeight = QFontMetricsF(plain).height();
    painter.save();
    painter.setFont(plain);
    const int stagger = staggeredLines(geometry.size);
    std::vector<Label> labels;
    for (int column = 0; column < geometry.size.columns; ++column) {
        QRectF box(geometry.cellRect({column, 0}).left(), geometry.frame.bottom() + labelGap, geometry.cell,
                   lineHeight);
        painter.setPen(column == chosenColumn ? theme.text : theme.quietText);
        painter.drawText(box, Qt::AlignCenter, model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        box.translate(0, lineHeight * (1 + column % stagger));
        for (const BoardMove move : model.analysis().judgesMoves() ? model.movesIn(column) : BoardMoves()) {
            labels.push_back({box, model.analysis().verdict(move), move.kind == BoardMove::Kind::Pop});
            box.translate(0, lineHeight * stagger);
        }
    }

    // All verdicts take the form and the size that let the widest of them fit.
    const QFontMetricsF metrics(strongFont(plain));
    const auto widest = [&](bool isShort) {
        qreal width = 1;
        for (const Label& label : labels)
            width = std::max(width, metrics.horizontalAdvance(verdictText(label.verdict, isShort, label.isPop)));
        return (width + 8) / stagger;
    };
    const bool isShort = widest(false) * 0.72 > geometry.cell;
    painter.setFont(strongFont(plain, std::min(1.0, geometry.cell / widest(isShort))));
    const QPalette palette = theme.palette();
    for (const Label& label : labels) {
        painter.setPen(palette.color(roleOf(label.verdict ? toneOf(*label.verdict) : Tone::Quiet)));
        painter.drawText(label.box, Qt::AlignCenter | Qt::TextDontClip,
                         verdictText(label.verdict, isShort, label.isPop));
    }
    painter.restore();
}

void BoardMarks::paintOffers(QPainter& painter, BoardMove aim) const {
    const Connect4Game& game = model.game();
    const BoardState& state = game.state();
    const qreal ringWidth = std::max(1.5, geometry.cell * 0.045);
    if (const std::optional<BoardCell> newest = model.newestDisc(); newest && !state.isOver())
        paintRing(painter, geometry.centre(*newest), geometry.radius(),
                  QPen(withAlpha(theme.onBoard, 0.75), ringWidth * 0.6));

    for (int column = 0; column < geometry.size.columns; ++column) {
        if (!model.offers(BoardMove::pop(column)))
            continue;
        const QPointF disc = geometry.centre({column, 0});
        paintChevron(painter, disc + QPointF(0, geometry.cell * 0.52), geometry.cell * 0.1, theme.onBoard);
        if (aim == BoardMove::pop(column))
            paintRing(painter, disc, geometry.radius(), QPen(theme.onBoard, ringWidth));
    }

    if (const std::optional<MoveVerdict>& hint = model.analysis().hint(); hint && hint->move.hasColumn()) {
        const int row = hint->move.kind == BoardMove::Kind::Drop ? state.board.height(hint->move.column) : 0;
        const QPen dots(row < state.board.height(hint->move.column) ? theme.onBoard : theme.good, ringWidth * 1.4,
                        Qt::DotLine, Qt::RoundCap);
        paintRing(painter, geometry.centre({hint->move.column, row}), geometry.radius() * 0.78, dots);
    }

    const bool hovers = game.awaitsHuman() && aim.kind == BoardMove::Kind::Drop;
    if (hovers || (state.hasDiscInHand() && !state.isOver())) {
        const std::int8_t column = hovers ? aim.column : state.handColumn;
        painter.setOpacity(hovers && !model.offers(aim) ? 0.3 : 1);
        paintDisc(painter, geometry.centre({column, geometry.size.rows}), geometry.radius(), game.mover().colour(),
                  theme);
        painter.setOpacity(1);
    }
}

} // namespace parlor
