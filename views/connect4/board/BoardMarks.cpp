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

qreal BoardMarks::labelsHeight(const BoardModel& model, BoardSize size, const QFont& font) {
    const int lines = 1 + staggeredLines(size) * (model.hasMoveKind(BoardMove::Kind::Pop) ? 2 : 1);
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
        const auto verdicts =
            model.headerData(column, Qt::Horizontal, BoardModel::VerdictsRole).value<QList<JudgedMove>>();
        for (const auto& [move, verdict] : verdicts) {
            labels.push_back({box, verdict, move.kind == BoardMove::Kind::Pop});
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

void BoardMarks::paintSketch(QPainter& painter) const {
    for (const auto& [line, side] : model.sketchedLines()) {
        const QLineF stretch(geometry.centre(line.from), geometry.centre(line.to));
        painter.setPen(QPen(withAlpha(theme.shadow, 0.7), ringWidth() * 3.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(stretch);
        painter.setPen(QPen(inkOf(side).lighter(130), ringWidth() * 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(stretch);
    }
    for (int column = 0; column < geometry.size.columns; ++column) {
        for (int row = 0; row < geometry.size.rows; ++row) {
            const QModelIndex cell = model.indexOf({column, row});
            if (cell.data(BoardModel::NewestRole).toBool())
                paintRing(painter, geometry.centre({column, row}), geometry.radius(),
                          QPen(withAlpha(theme.onBoard, 0.75), ringWidth() * 0.6));
            const auto marks = cell.data(BoardModel::MarksRole).value<QList<CellMark>>();
            const bool isShared = std::ranges::count(marks, CellMark::Kind::Threat, &CellMark::kind) > 1;
            for (const CellMark& mark : marks)
                paintMark(painter, mark, isShared);
        }
    }
}

void BoardMarks::paintOffers(QPainter& painter, BoardMove aim) const {
    for (int column = 0; column < geometry.size.columns; ++column) {
        if (!model.offers(BoardMove::pop(column)))
            continue;
        const QPointF disc = geometry.centre({column, 0});
        paintChevron(painter, disc + QPointF(0, geometry.cell * 0.52), geometry.cell * 0.1, theme.onBoard);
        if (aim == BoardMove::pop(column))
            paintRing(painter, disc, geometry.radius(), QPen(theme.onBoard, ringWidth()));
    }

    const bool hovers = model.turn() == BoardTurn::Move && aim.kind == BoardMove::Kind::Drop;
    if (const std::optional<int> column = hovers ? std::optional<int>(aim.column) : model.handColumn()) {
        painter.setOpacity(hovers && !model.offers(aim) ? 0.3 : 1);
        paintDisc(painter, geometry.centre({*column, geometry.size.rows}), geometry.radius(), model.moverColour(),
                  theme);
        painter.setOpacity(1);
    }
}

/// Two threats that share a cell stand side by side in it.
void BoardMarks::paintMark(QPainter& painter, const CellMark& mark, bool isShared) const {
    const QPointF centre = geometry.centre(mark.cell);
    const qreal radius = geometry.radius();
    const bool isOnDisc = model.indexOf(mark.cell).data(BoardModel::DiscRole).isValid();
    switch (mark.kind) {
    case CellMark::Kind::Suggested:
        paintRing(painter, centre, radius * 0.78,
                  QPen(isOnDisc ? theme.onBoard : theme.good, ringWidth() * 1.4, Qt::DotLine, Qt::RoundCap));
        break;
    case CellMark::Kind::Faulted:
        for (const bool isOutline : {true, false}) {
            const qreal reach = radius * 0.42;
            painter.setPen(QPen(isOutline ? theme.blackInk : theme.onBoard, ringWidth() * (isOutline ? 3 : 1.6),
                                Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
            painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
        }
        break;
    case CellMark::Kind::Threat: {
        const qreal shift = !isShared ? 0 : mark.side == Side::First ? -0.46 : 0.46;
        const QPointF place = centre + QPointF(shift * radius, 0);
        paintDisc(painter, place, radius * 0.42, model.colourOf(mark.side), theme);
        paintRing(painter, place, radius * 0.42, QPen(theme.text, ringWidth() * 0.5));
        break;
    }
    case CellMark::Kind::Planned:
        painter.setOpacity(0.45);
        paintDisc(painter, centre, radius, model.colourOf(mark.side), theme);
        painter.setOpacity(1);
        paintRing(painter, centre, radius, QPen(inkOf(mark.side), ringWidth(), Qt::DashLine));
        break;
    case CellMark::Kind::Region:
        paintRing(painter, centre, radius * 0.78, QPen(isOnDisc ? theme.onBoard : theme.accent, ringWidth() * 1.4));
        break;
    }
}

} // namespace parlor
