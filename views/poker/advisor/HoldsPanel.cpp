#include "views/poker/advisor/HoldsPanel.h"

#include "models/poker/draw/HoldsModel.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/advisor/AdvisorDelegates.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace parlor {

HoldsPanel::HoldsPanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_table(makeTable("holds", tr("All 32 holds, best first"), new HoldsModel(advisor, this))),
      m_whyEmpty(makeLabel({}, Tone::Quiet)) {
    m_table->setFont(scaledFont(font(), 0.86));
    m_table->setItemDelegate(new ChanceTintDelegate(this));
    m_table->setItemDelegateForColumn(HoldsModel::Kept, new KeptCardsDelegate(advisor, cards, this));
    m_table->setItemDelegateForColumn(HoldsModel::ExpectedPay, new ChanceBarDelegate(this));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    QHeaderView* header = m_table->horizontalHeader();
    header->setFont(scaledFont(font(), 0.8));
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setProperty("compact", true);
    m_table->viewport()->installEventFilter(this);
    m_whyEmpty->setObjectName("whyNoHolds");
    m_whyEmpty->setAlignment(Qt::AlignCenter);
    body()->setContentsMargins(12, 6, 6, 10);
    body()->addWidget(m_table);
    body()->addWidget(m_whyEmpty);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && row.row() < m_advisor.holds().size())
            m_advisor.setHeld(m_advisor.holds()[row.row()].places);
    });
    connect(&advisor, &DrawAdvisor::changed, this, &HoldsPanel::fitTable);
    connect(&advisor, &DrawAdvisor::heldChanged, this, &HoldsPanel::followAdvisor);
    connect(&cards, &CardPainter::changed, m_table->viewport(), qOverload<>(&QWidget::update));
    followAdvisor();
}

bool HoldsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTable();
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
    // The hands that pay nothing make way first, then the second best, which adds least to a payout. The pay table
    // still gives their chances for the chosen hold.
    QList<int> dispensable;
    for (int place = 0; !m_advisor.game().finalHands[place].canPay(); ++place)
        dispensable.append(HoldsModel::FirstChance + place);
    fitColumns(*m_table, contents, dispensable << model.columnCount() - 2);
}

void HoldsPanel::followAdvisor() {
    const int row = m_advisor.heldRow();
    m_table->setVisible(row >= 0);
    m_whyEmpty->setVisible(row < 0);
    m_whyEmpty->setText(m_advisor.mode() == DrawAdvisor::Mode::Asking
                            ? tr("Mark the cards that you would keep, then press Enter to see all 32 holds.")
                            : tr("Pick, type or deal five cards to see all 32 holds."));
    m_table->setCurrentIndex(m_table->model()->index(row, std::max(0, m_table->currentIndex().column())));
    m_table->scrollTo(m_table->currentIndex());
}

} // namespace parlor
