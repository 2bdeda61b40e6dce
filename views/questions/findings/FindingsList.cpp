#include "views/questions/findings/FindingsList.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/questions/editor/TreeRowDelegate.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace parlor {

namespace {

class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        painter->save();
        const QColor border = option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : QColor();
        shapes::roundedBox(*painter, option.rect, 6,
                           option.state.testFlag(QStyle::State_Selected) ? theme.selection : QColor(), border);
        const auto draw = [painter](const QRect& rect, Qt::Alignment alignment, const QString& text) {
            painter->drawText(rect, alignment, painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        };
        const QRect inside = option.rect.adjusted(8, 5, -8, -5);
        const QString remark = index.data(FindingsModel::RemarkRole).toString();
        painter->setFont(scaledFont(option.font, 0.88));
        painter->setPen(theme.quietText);
        draw(inside, Qt::AlignBottom, lineOf(index.data(FindingsModel::WhereRole).toString()));
        draw(inside.adjusted(0, 2, 0, 0), Qt::AlignTop | Qt::AlignRight, remark);
        const int remarkWidth = painter->fontMetrics().horizontalAdvance(remark) + 6;
        painter->setFont(index.data(FindingsModel::IsQuestionRole).toBool() ? option.font : strongFont(option.font));
        painter->setPen(theme.text);
        draw(inside.adjusted(0, 0, -remarkWidth, 0), Qt::AlignTop, lineOf(index.data().toString()));
        painter->restore();
    }
};

} // namespace

FindingsList::FindingsList(const QString& name, const QString& accessibleName, QWidget* parent) : QuietView(parent) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(&m_findings);
    setItemDelegate(new FindingDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QListView::clicked, this, &FindingsList::choose);
}

void FindingsList::renew(QuestionTree tree, std::vector<Finding> findings, FindingsModel::Remark remark,
                         QuestionTree changed) {
    const QScopedValueRollback quiet(m_isQuiet, true);
    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    m_findings.setFindings(std::move(tree), std::move(findings), remark, std::move(changed));
    setCurrentIndex(m_findings.index(std::min(row, m_findings.rowCount() - 1)));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

NodeId FindingsList::node() const {
    const QModelIndex index = currentIndex().isValid() ? currentIndex() : m_findings.index(0);
    return index.isValid() ? index.data(FindingsModel::NodeRole).toInt() : noNode;
}

void FindingsList::step(int rows) {
    const int row = currentIndex().isValid() ? currentIndex().row() + rows : 0;
    const QModelIndex index = m_findings.index(std::max(0, std::min(row, m_findings.rowCount() - 1)));
    if (index == currentIndex())
        choose(index);
    else
        setCurrentIndex(index);
}

void FindingsList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QuietView::currentChanged(current, previous);
    choose(current);
}

void FindingsList::focusInEvent(QFocusEvent* event) {
    // Qt makes the first row current here, and tabbing past the list should not move the tree.
    const QScopedValueRollback quiet(m_isQuiet, true);
    QListView::focusInEvent(event);
}

void FindingsList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(0);
        emit entered();
    } else {
        QListView::keyPressEvent(event);
    }
}

void FindingsList::choose(const QModelIndex& index) {
    if (index.isValid() && !m_isQuiet)
        emit nodeChosen(index.data(FindingsModel::NodeRole).toInt());
}

} // namespace parlor
