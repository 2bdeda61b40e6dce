#include "views/poker/advisor/HoldsPanel.h"

#include "models/poker/advisor/HoldsModel.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/advisor/AdvisorDelegates.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

namespace parlor {

namespace {

/// Lies over the top of a table that has scrolled, and shows its first row there.
class PinnedRow : public QWidget {
public:
    explicit PinnedRow(QTableView* table) : QWidget(table), m_table(table) { setObjectName("pinnedBestHold"); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.card);
        QStyleOptionViewItem option;
        option.initFrom(m_table);
        option.font = m_table->font();
        option.state = QStyle::State_Enabled;
        option.state.setFlag(QStyle::State_Selected, m_table->currentIndex().row() == 0);
        for (int column = 0; column < m_table->model()->columnCount(); ++column) {
            const QModelIndex index = m_table->model()->index(0, column);
            option.rect = QRect(m_table->columnViewportPosition(column), 0, m_table->columnWidth(column), height());
            if (!m_table->isColumnHidden(column))
                m_table->itemDelegateForIndex(index)->paint(&painter, option, index);
        }
        painter.fillRect(0, height() - 1, width(), 1, theme.quietText);
    }

    void mousePressEvent(QMouseEvent* /*event*/) override { m_table->selectRow(0); }

private:
    QTableView* m_table;
};

/// Leaves out the row over which a PinnedRow lies.
template <typename Delegate>
class Uncovered : public Delegate {
public:
    using Delegate::Delegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (index.row() == 0 || option.rect.top() > 0)
            Delegate::paint(painter, option, index);
    }
};

} // namespace

HoldsPanel::HoldsPanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_table(makeTable("holds", tr("All 32 holds, best first"), new HoldsModel(advisor, this))),
      m_pinnedRow(new PinnedRow(m_table)),
      m_reason(makeLabel()),
      m_whyEmpty(makeLabel({}, Tone::Quiet)) {
    m_table->setFont(scaledFont(font(), 0.86));
    m_table->setItemDelegate(new Uncovered<ChanceTintDelegate>(this));
    m_table->setItemDelegateForColumn(HoldsModel::Kept, new Uncovered<KeptCardsDelegate>(cards, m_table));
    m_table->setItemDelegateForColumn(HoldsModel::ExpectedPay, new Uncovered<ChanceBarDelegate>(this));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    QHeaderView* header = m_table->horizontalHeader();
    header->setFont(scaledFont(font(), 0.8));
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setProperty("compact", true);
    m_table->viewport()->installEventFilter(this);
    m_whyEmpty->setObjectName("whyNoHolds");
    m_whyEmpty->setAlignment(Qt::AlignCenter);
    body()->setContentsMargins(12, 6, 6, 10);
    body()->setSpacing(2);
    m_reason->setObjectName("reason");
    m_reason->setContentsMargins(4, 0, 6, 0);
    body()->addWidget(m_reason);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_whyEmpty, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && row.row() < m_advisor.holds().size())
            m_advisor.setHeld(m_advisor.holds()[row.row()].places);
    });
    connect(&advisor, &DrawAdvisor::changed, this, &HoldsPanel::fitTable);
    connect(&advisor, &DrawAdvisor::heldChanged, this, &HoldsPanel::followAdvisor);
    for (const QScrollBar* bar : {m_table->verticalScrollBar(), m_table->horizontalScrollBar()})
        connect(bar, &QScrollBar::valueChanged, this, &HoldsPanel::placePinnedRow);
    followAdvisor();
}

bool HoldsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitTable();
        // The table sets its scroll range only after this.
        QMetaObject::invokeMethod(this, &HoldsPanel::revealCurrentRow, Qt::QueuedConnection);
    }
    return false;
}

void HoldsPanel::fitTable() {
    const QAbstractItemModel& model = *m_table->model();
    const QFontMetrics metrics = m_table->fontMetrics();
    QList<int> contents(model.columnCount());
    for (int column = HoldsModel::ExpectedPay; column < model.columnCount(); ++column) {
        for (int row = 0; row < model.rowCount(); ++row)
            contents[column] =
                std::max(contents[column], metrics.horizontalAdvance(model.index(row, column).data().toString()) + 6);
    }
    // A wide table has room for larger cards, and for a bar beside each payout.
    const int line = textUnit();
    const int spare = std::clamp(m_table->viewport()->width() - 42 * line, 0, 7 * line);
    contents[HoldsModel::Kept] = 7 * line + spare / 3;
    contents[HoldsModel::ExpectedPay] += 10 + spare * 2 / 3;
    // The hands that pay nothing make way first, then the rare ones below the best. The pay table still gives their
    // chances for the chosen hold.
    QList<int> dispensable;
    for (int place = 0; !m_advisor.game().finalHands[place].canPay(); ++place)
        dispensable.append(HoldsModel::FirstChance + place);
    for (int column = model.columnCount() - 2; column > model.columnCount() / 2; --column)
        dispensable.append(column);
    for (int column = 0; column < model.columnCount(); ++column) {
        if (!dispensable.contains(column))
            m_table->showColumn(column);
    }
    fitColumns(*m_table, contents, dispensable);
}

void HoldsPanel::followAdvisor() {
    const int row = m_advisor.heldRow();
    m_table->setVisible(row >= 0);
    m_reason->setText(m_advisor.reason());
    m_reason->setVisible(row >= 0);
    m_whyEmpty->setVisible(row < 0);
    m_whyEmpty->setText(m_advisor.mode() == DrawAdvisor::Mode::Asking
                            ? tr("Mark the cards that you would keep, then press Enter to see all 32 holds.")
                            : tr("Pick, type or deal five cards to see all 32 holds."));
    m_table->setCurrentIndex(m_table->model()->index(row, std::max(0, m_table->currentIndex().column())));
    revealCurrentRow();
}

void HoldsPanel::revealCurrentRow() {
    m_table->scrollTo(m_table->currentIndex());
    if (QScrollBar* bar = m_table->verticalScrollBar(); bar->value() == m_table->currentIndex().row())
        bar->setValue(bar->value() - 1); // out from under the pinned row
    placePinnedRow();
}

void HoldsPanel::placePinnedRow() {
    const QRect viewport = m_table->viewport()->geometry();
    m_pinnedRow->setGeometry(viewport.x(), viewport.y(), viewport.width(), m_table->rowHeight(0));
    m_pinnedRow->setVisible(m_table->verticalScrollBar()->value() > 0);
    m_pinnedRow->update();
    m_table->viewport()->update();
}

} // namespace parlor
