#include "views/questions/workshop/SheetView.h"

#include "views/common/controls/Controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(SheetModel::HasRemarkRole).toBool())
            return;
        // A spreadsheet's mark for a cell with a note.
        const QPoint corner = option.rect.topRight() + QPoint(1, 0);
        painter->save();
        painter->setPen(Qt::NoPen);
        painter->setBrush(Theme::of(option.palette).bad);
        painter->drawPolygon(QPolygon({corner, corner - QPoint(9, 0), corner + QPoint(0, 9)}));
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        using Part = SheetModel::Part;
        QStyledItemDelegate::initStyleOption(option, index);
        const Theme& theme = Theme::of(option->palette);
        const auto part = static_cast<Part>(index.data(SheetModel::PartRole).toInt());
        if (part == Part::Question || part == Part::Name) {
            option->font = strongFont(option->font);
            option->fontMetrics = QFontMetrics(option->font);
            option->backgroundBrush = blend(theme.card, theme.line, 0.35);
        } else if (part == Part::Skipped) {
            option->font.setItalic(true);
            option->palette.setColor(QPalette::Text, theme.quietText);
        }
    }
};

} // namespace

SheetView::SheetView(SheetModel& sheet) : m_sheet(sheet) {
    setObjectName("sheet");
    setAccessibleName(tr("The table"));
    setModel(&sheet);
    setItemDelegate(new SheetDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultSectionSize(textUnit() * 8);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(TableLayout::topRows);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setHighlightSections(false);
    connect(&sheet, &SheetModel::stateChanged, this, &SheetView::fitColumnsInSight);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &SheetView::fitColumnsInSight);
    connect(&sheet, &QAbstractItemModel::modelReset, this, [this] { setCurrentIndex(m_sheet.index(0, 0)); });
    setCurrentIndex(sheet.index(0, 0));
}

void SheetView::finishTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Paste)) {
        const QString text = QGuiApplication::clipboard()->text().trimmed();
        if (text.contains(u'\n') || text.contains(u'\t'))
            emit tablePasted();
        else
            m_sheet.setData(currentIndex(), text, Qt::EditRole);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_sheet.setData(currentIndex(), QString(), Qt::EditRole);
    } else if (isEnter) {
        // The Enter that ends a cell must not build the tree as well.
        if (state() != EditingState)
            edit(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void SheetView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const bool wasEnter = hint == QAbstractItemDelegate::SubmitModelCache;
    const int row = currentIndex().row();
    const int column = currentIndex().column();
    QTableView::closeEditor(editor, hint);
    if (!wasEnter)
        return;
    // There is always one more column, so Tab alone would never reach the next row.
    const bool startsNewRow = row + 2 == m_sheet.rowCount() && column + 2 >= m_sheet.columnCount();
    if (const QModelIndex next = m_sheet.index(row + 1, startsNewRow ? 0 : column); next.isValid())
        setCurrentIndex(next);
}

/// Measuring a thousand columns would hold the window up.
void SheetView::fitColumnsInSight() {
    for (int column = std::max(0, columnAt(0));
         column < m_sheet.columnCount() && columnViewportPosition(column) < window()->width(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::max(columnWidth(column), std::min(wanted, textUnit() * 18)));
    }
}

} // namespace parlor
