#include "views/questions/editor/TreeRowDelegate.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/questions/editor/NodeField.h"
#include "views/questions/editor/QuestionTreeView.h"

#include <QHelpEvent>
#include <QLineEdit>
#include <QPainterPath>
#include <QToolTip>

namespace parlor {

namespace {

constexpr int rowPadding = 8;
constexpr int arrowWidth = 13;
constexpr qreal rowRadius = 6;

void paintTriangle(QPainter& painter, const QPointF& centre, bool pointsDown, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(pointsDown ? 90 : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{QPointF(-2.5, -3.5), QPointF(3.5, 0), QPointF(-2.5, 3.5)});
    painter.restore();
}

} // namespace

QString lineOf(const QString& text) {
    return text.left(1000).simplified();
}

TreeRowDelegate::TreeRowDelegate(QuestionTreeView& view) : QStyledItemDelegate(&view), m_view(view) {}

QRect TreeRowDelegate::arrowRect(const QRect& row, const QModelIndex& index) const {
    const Parts parts = partsOf(row, index);
    return parts.countText.isEmpty() ? QRect() : parts.side.united(parts.arrow).adjusted(-4, 0, 0, 0);
}

void TreeRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::of(option.palette);
    const NodeId id = QuestionTreeModel::nodeAt(index);
    const QuestionNode& node = m_view.tree()[id];
    const Parts parts = partsOf(option.rect, index);
    painter->save();
    paintBackground(*painter, option, index);

    painter->setFont(sideFont());
    painter->setPen(m_view.tree().isYes(id) ? theme.good : theme.bad);
    painter->drawText(parts.side.translated(0, 1), Qt::AlignVCenter, parts.sideText);

    if (node.isQuestion())
        paintTriangle(*painter, QRectF(parts.arrow).center() - QPointF(3, 0), m_view.isExpanded(index), theme.text);

    painter->setFont(node.isQuestion() ? option.font : strongFont(option.font));
    painter->setPen(theme.text);
    painter->drawText(parts.text, Qt::AlignVCenter,
                      painter->fontMetrics().elidedText(lineOf(node.text), Qt::ElideRight, parts.text.width()));

    painter->setFont(option.font);
    painter->setPen(theme.quietText);
    painter->drawText(parts.count, Qt::AlignVCenter | Qt::AlignRight, parts.countText);
    painter->restore();
}

QSize TreeRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 10};
}

QWidget* TreeRowDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                       const QModelIndex& /*index*/) const {
    QLineEdit* editor = makeNodeField("rowEditor", parent);
    editor->setAccessibleName(tr("Text of the node"));
    return editor;
}

void TreeRowDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const {
    // The field's own padding lies left of the text, so that the letters stay where they were.
    constexpr int fieldPadding = 9;
    editor->setGeometry(partsOf(option.rect, index).text.adjusted(-fieldPadding, 0, 0, 0));
}

bool TreeRowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                                const QModelIndex& index) {
    const QString text = lineOf(index.data().toString());
    if (!index.isValid() || event->type() != QEvent::ToolTip ||
        QFontMetrics(strongFont(option.font)).horizontalAdvance(text) <= partsOf(option.rect, index).text.width())
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), plainToolTip(text), view, option.rect);
    return true;
}

TreeRowDelegate::Parts TreeRowDelegate::partsOf(const QRect& row, const QModelIndex& index) const {
    const QuestionTree& tree = m_view.tree();
    const NodeId id = QuestionTreeModel::nodeAt(index);
    Parts parts;
    QRect rest = row.adjusted(rowPadding + indent * m_view.levelOf(id), 0, -rowPadding, 0);
    const auto takeLeft = [&rest](int width) {
        const QRect taken(rest.left(), rest.top(), width, rest.height());
        rest.setLeft(rest.left() + width);
        return taken;
    };
    if (id != tree.root()) {
        // Both words get the same room, so that the texts of two sides line up.
        const QFontMetrics metrics(sideFont());
        parts.sideText = tree.isYes(id) ? tr("YES") : tr("NO");
        parts.side = takeLeft(std::max(metrics.horizontalAdvance(tr("YES")), metrics.horizontalAdvance(tr("NO"))) + 10);
    }
    if (tree[id].isQuestion()) {
        parts.arrow = takeLeft(arrowWidth);
        // In a narrow view the node's own words come first, and the bare number will do.
        const bool isNarrow = m_view.width() < textUnit() * 30;
        parts.countText =
            isNarrow ? QLocale().toString(tree[id].answers) : QuestionTreeModel::answersText(tree[id].answers);
        parts.count = rest;

        rest.setRight(rest.right() - m_view.fontMetrics().horizontalAdvance(parts.countText) - rowPadding);
    }
    parts.text = rest;
    return parts;
}

QFont TreeRowDelegate::sideFont() const {
    return strongFont(m_view.font(), 0.78);
}

void TreeRowDelegate::paintBackground(QPainter& painter, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    const Theme& theme = Theme::of(option.palette);
    const NodeId id = QuestionTreeModel::nodeAt(index);
    const QColor guide = blend(theme.line, theme.card, 0.25);
    for (int level = m_view.levelOf(id) - 1; level >= 0; --level)
        painter.fillRect(option.rect.left() + rowPadding + indent * level + 3, option.rect.top(), 1,
                         option.rect.height(), guide);

    const bool isCurrent = id == m_view.currentNode();
    if (isCurrent) {
        shapes::roundedBox(painter, option.rect, rowRadius, theme.selection,
                           m_view.hasFocus() ? blend(theme.selection, theme.accent, 0.55) : QColor());
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        QColor hover = theme.text;
        hover.setAlpha(12);
        shapes::roundedBox(painter, option.rect, rowRadius, hover);
    }
    if (id == m_view.dropTarget())
        shapes::roundedBox(painter, option.rect, rowRadius, {}, theme.accent, 2);
    if (id == m_view.treeModel().markedNode()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.accent, 1.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), rowRadius, rowRadius);
    }
}

} // namespace parlor
