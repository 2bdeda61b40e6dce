#include "views/poker/lab/TallyTable.h"

#include "models/poker/lab/tally/ClassTallies.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/poker/PokerControls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

/// Shows the cells that take a count as fields, and frames one that cannot be counted.
class TallyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const QRect field = option.rect.adjusted(2, 1, 0, -1);
        if (index.flags().testFlag(Qt::ItemIsEditable))
            shapes::roundedBox(*painter, field, 4, theme.window, theme.line);
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(ClassTallies::faultRole).toString().isEmpty())
            shapes::roundedBox(*painter, field, 4, {}, theme.bad, 2);
    }
};

} // namespace

TallyTable::TallyTable(QAbstractItemModel* tallies, QWidget* parent) : QTableView(parent) {
    setObjectName("tallyTable");
    setAccessibleName(tr("The groups' tallies"));
    QTableView::setModel(tallies);
    setItemDelegate(new TallyDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    // The header names the hands, since it stays in view when many groups scroll sideways.
    hideColumn(ClassTallies::Hand);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionsClickable(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    stretchRows(*this);
    verticalHeader()->setFont(font());
    setCurrentIndex(tallies->index(0, ClassTallies::FirstGroup));
    connect(tallies, &QAbstractItemModel::dataChanged, this, &TallyTable::fit);
}

void TallyTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        model()->setData(currentIndex(), QString());
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTableView::keyPressEvent(event);
    else if (state() != EditingState)
        goToNextCell();
}

void TallyTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        goToNextCell();
}

bool TallyTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize)
        fit();
    return QTableView::viewportEvent(event);
}

/// Down the group's column, and from its foot to the top of the next.
void TallyTable::goToNextCell() {
    const QModelIndex cell = currentIndex();
    const QModelIndex next =
        cell.row() + 1 < handCategoryCount ? cell.siblingAtRow(cell.row() + 1) : cell.sibling(0, cell.column() + 1);
    if (next.isValid())
        setCurrentIndex(next);
}

void TallyTable::fit() {
    QList<int> needed(model()->columnCount());
    for (int column = 0; column < needed.size(); ++column) {
        for (int row = 0; row < model()->rowCount(); ++row)
            needed[column] = std::max(
                needed[column], fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()) + 18);
        needed[column] = std::min(needed[column], 12 * textUnit());
    }
    fitColumns(*this, needed);
}

} // namespace parlor
