#include "views/questions/diagram/Diagram.h"

#include "models/questions/document/QuestionTreeModel.h"
#include "views/common/controls/Controls.h"

#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>

#include <span>

namespace parlor {

namespace {

using Place = TreeLayout::Place;

constexpr QSizeF boxPadding(10, 5);
constexpr qreal stemLength = 14; ///< from a level's end to where its edges fork
constexpr qreal handleRadius = 6;

/// A box that ends a branch is kept flat across the direction, since those boxes add up to the diagram's breadth.
TextBlock blockFor(const QFont& font, bool endsBranch, const Diagram::Look& look) {
    const qreal width =
        textUnit() * look.boxWidth * (look.direction == TreeDirection::TopDown ? 6.5 : (endsBranch ? 14 : 8));
    return {font, width, look.medium == Diagram::Medium::Screen ? 4 : 24, textUnit() * 14.0};
}

QColor edgeColour(const Theme& theme) {
    return blend(theme.quietText, theme.card, 0.35);
}

QColor answerColour(const Theme& theme) {
    return blend(theme.card, theme.yellowDisc, 0.2);
}

} // namespace

struct Diagram::Brushwork {
    QPainter& painter;
    const Theme& theme;
    const DiagramMarks& marks;
    QSet<NodeId> lit;
};

Diagram::Diagram(const QuestionTree& tree, NodeId top, const IsOpen& isOpen, const Look& look)
    : m_tree(tree),
      m_direction(look.direction),
      m_medium(look.medium),
      m_questions(blockFor(QGuiApplication::font(), false, look)),
      m_folded(blockFor(QGuiApplication::font(), true, look)),
      m_answers(blockFor(strongFont(QGuiApplication::font()), true, look)),
      m_small(strongFont(QGuiApplication::font(), 0.85), textUnit() * 20, 1),
      m_sideWords{tr("no"), tr("yes")},
      m_sideWordWidth(std::max(m_small.sizeOf(m_sideWords[0]).width(), m_small.sizeOf(m_sideWords[1]).width()) + 6),
      m_countWidth(m_small.sizeOf(QuestionTreeModel::answersText(tree[top].answers)).width() + 4),
      m_layout(m_tree, top, {m_direction, levelGap(), 8, isOpen, [this](NodeId id, bool isFolded) {
                                 return sizeOf(id, isFolded);
                             }}) {}

const TextBlock& Diagram::blockOf(const QuestionNode& node, bool isFolded) const {
    if (!node.isQuestion())
        return m_answers;
    return isFolded ? m_folded : m_questions;
}

QSizeF Diagram::sizeOf(NodeId id, bool isFolded) const {
    const QuestionNode& node = m_tree[id];
    QSizeF size = blockOf(node, isFolded).sizeOf(node.text).expandedTo({m_sideWordWidth, 0});
    if (isFolded)
        size = {std::max(size.width(), m_countWidth), size.height() + m_small.lineHeight()};
    return size + 2 * boxPadding;
}

qreal Diagram::levelGap() const {
    return stemLength + 12 + (m_direction == TreeDirection::TopDown ? m_small.lineHeight() : m_sideWordWidth);
}

NodeId Diagram::nodeAt(const QPointF& point) const {
    const auto found = std::ranges::find_if(m_layout.places(), [&](const Place& place) {
        return place.box.contains(point) || handleOf(place).contains(point);
    });
    return found == m_layout.places().end() ? noNode : found->node;
}

QRectF Diagram::handleOf(const Place& place) const {
    if (!m_tree[place.node].isQuestion())
        return {};
    constexpr qreal reach = handleRadius + 4;
    const QPointF centre = m_direction == TreeDirection::TopDown
                               ? QPointF(place.box.center().x(), place.box.bottom() + 2)
                               : QPointF(place.box.right() + 2, place.box.center().y());
    return {centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

std::array<QPointF, 4> Diagram::edgeTo(const Place& place) const {
    const QRectF& from = m_layout.places()[place.parent].box;
    const QPointF start = from.center();
    const QPointF end = place.box.center();
    const qreal fork = m_layout.levelStart(place.level) - levelGap() + stemLength;
    if (m_direction == TreeDirection::TopDown)
        return {{{start.x(), from.bottom()}, {start.x(), fork}, {end.x(), fork}, {end.x(), place.box.top()}}};
    return {{{from.right(), start.y()}, {fork, start.y()}, {fork, end.y()}, {place.box.left(), end.y()}}};
}

QSet<NodeId> Diagram::pathTo(NodeId id) const {
    QSet<NodeId> path;
    for (; id != noNode; id = m_tree[id].parent) {
        if (m_layout.find(id))
            path.insert(id);
        if (id == m_layout.places().front().node)
            break;
    }
    return path;
}

void Diagram::paint(QPainter& painter, const QRectF& exposed, const Theme& theme, const DiagramMarks& marks) const {
    const Brushwork work{painter, theme, marks, pathTo(marks.lit)};
    painter.save();
    constexpr qreal leastLegibleScale = 0.2;
    if (painter.paintEngine()->type() == QPaintEngine::Raster && painter.deviceTransform().m11() < leastLegibleScale) {
        paintFromAfar(work, exposed);
        painter.restore();
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF around = exposed.adjusted(-levelGap(), -levelGap(), levelGap(), levelGap());
    // Lit edges come last, since two sides share their stem.
    for (const bool isLit : {false, true}) {
        for (const Place& place : m_layout.places()) {
            if (place.parent != TreeLayout::none &&
                around.intersects(place.box | m_layout.places()[place.parent].box) &&
                work.lit.contains(place.node) == isLit)
                paintEdge(work, place);
        }
    }
    for (const Place& place : m_layout.places()) {
        if (!around.intersects(place.box))
            continue;
        paintBox(work, place);
        paintWords(work, place);
        if (m_medium == Medium::Screen && m_tree[place.node].isQuestion())
            paintHandle(work, place);
    }
    painter.restore();
}

void Diagram::paintEdge(const Brushwork& work, const Place& place) const {
    const std::array<QPointF, 4> edge = edgeTo(place);
    const bool isLit = work.lit.contains(place.node);
    work.painter.setPen(QPen(isLit ? work.theme.accent : edgeColour(work.theme), isLit ? 3 : 1.2, Qt::SolidLine,
                             Qt::FlatCap, Qt::RoundJoin));
    const bool isYes = m_tree.isYes(place.node);
    const auto corners = std::span(edge).subspan(isYes || isLit ? 0 : 1); // a stem painted twice would be darker
    work.painter.drawPolyline(corners.data(), static_cast<int>(corners.size()));

    QRectF label(0, 0, m_sideWordWidth, m_small.lineHeight());
    label.moveCenter((edge[2] + edge[3]) / 2);
    work.painter.fillRect(label, work.theme.card);
    work.painter.setPen(isYes ? work.theme.good : work.theme.bad);
    m_small.paint(work.painter, label, m_sideWords.at(isYes ? 1 : 0), Qt::AlignHCenter);
}

void Diagram::paintBox(const Brushwork& work, const Place& place) const {
    const Theme& theme = work.theme;
    const bool isQuestion = m_tree[place.node].isQuestion();
    const bool isCurrent = place.node == work.marks.current;
    QPen pen(isQuestion ? edgeColour(theme) : blend(edgeColour(theme), theme.yellowDisc, 0.5), 1);
    if (place.node == work.marks.held)
        pen = QPen(theme.accent, 2, Qt::DashLine);
    else if (place.node == work.marks.dropTarget || work.lit.contains(place.node) || (isCurrent && work.marks.hasFocus))
        pen = QPen(theme.accent, 2.2);
    else if (isCurrent)
        pen = QPen(theme.accent, 1);
    const qreal radius = isQuestion ? 5 : m_answers.lineHeight() / 2 + boxPadding.height();
    work.painter.setPen(pen);
    work.painter.setBrush(isCurrent ? theme.selection : (isQuestion ? theme.card : answerColour(theme)));
    work.painter.drawRoundedRect(place.box, radius, radius);
}

void Diagram::paintWords(const Brushwork& work, const Place& place) const {
    const QuestionNode& node = m_tree[place.node];
    QRectF area =
        place.box.adjusted(boxPadding.width(), boxPadding.height(), -boxPadding.width(), -boxPadding.height());
    work.painter.setPen(work.theme.text);
    blockOf(node, place.yes == TreeLayout::none).paint(work.painter, area, node.text, Qt::AlignHCenter);
    if (node.isQuestion() && place.yes == TreeLayout::none) {
        area.setTop(area.bottom() - m_small.lineHeight());
        work.painter.setPen(work.theme.accent);
        m_small.paint(work.painter, area, QuestionTreeModel::answersText(node.answers), Qt::AlignHCenter);
    }
}

void Diagram::paintHandle(const Brushwork& work, const Place& place) const {
    const bool isFolded = place.yes == TreeLayout::none;
    const QPointF centre = handleOf(place).center();
    work.painter.setPen(QPen(isFolded ? work.theme.accent : edgeColour(work.theme), 1));
    work.painter.setBrush(isFolded ? work.theme.accent : work.theme.card);
    work.painter.drawEllipse(centre, handleRadius, handleRadius);
    work.painter.setPen(QPen(isFolded ? work.theme.onAccent : work.theme.quietText, 1.4));
    work.painter.drawLine(centre - QPointF(2.4, 0), centre + QPointF(2.4, 0));
    if (isFolded)
        work.painter.drawLine(centre - QPointF(0, 2.4), centre + QPointF(0, 2.4));
}

/// Thousands of nodes may be in sight, and none could be read: plain lines and bars show the shape.
void Diagram::paintFromAfar(const Brushwork& work, const QRectF& exposed) const {
    QList<QLineF> lines;
    QList<QLineF> litLines;
    std::array<QList<QRectF>, 2> boxes;
    for (const Place& place : m_layout.places()) {
        if (exposed.intersects(place.box))
            boxes.at(m_tree[place.node].isQuestion() ? 1 : 0).append(place.box);
        if (place.parent == TreeLayout::none || !exposed.intersects(place.box | m_layout.places()[place.parent].box))
            continue;
        const std::array<QPointF, 4> edge = edgeTo(place);
        for (std::size_t corner = 1; corner < edge.size(); ++corner)
            (work.lit.contains(place.node) ? litLines : lines).append({edge.at(corner - 1), edge.at(corner)});
    }
    QPainter& painter = work.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(edgeColour(work.theme), 0));
    painter.drawLines(lines);
    painter.setBrush(answerColour(work.theme));
    painter.drawRects(boxes[0]);
    painter.setBrush(work.theme.card);
    painter.drawRects(boxes[1]);
    QPen marker(work.theme.accent, 3);
    marker.setCosmetic(true);
    painter.setPen(marker);
    painter.drawLines(litLines);
    if (const Place* current = m_layout.find(work.marks.current))
        painter.drawRect(current->box);
}

Picture Diagram::picture(const QString& title) const {
    constexpr qreal border = 16;
    return {title, m_layout.size() + QSizeF(2 * border, 2 * border),
            [diagram = std::make_shared<const Diagram>(*this)](QPainter& painter, const QRectF&, const Theme& theme) {
                painter.translate(border, border);
                diagram->paint(painter, QRectF({}, diagram->layout().size()), theme);
            }};
}

} // namespace parlor
