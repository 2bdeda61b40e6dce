#include "views/poker/odds/OddsTablePanel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QTableView>

namespace parlor {

OddsTablePanel::OddsTablePanel(QAbstractItemModel* sortedStatistics, QWidget* parent)
    : Panel({}, parent), m_table(makeTable("oddsTable", tr("Dealt and exact shares"), sortedStatistics)) {
    stretchRows(*m_table);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->horizontalHeader()->setSortIndicator(StatisticsModel::Hand, Qt::AscendingOrder);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setSortingEnabled(true);
    body()->setContentsMargins(16, 10, 16, 6);
    body()->setSpacing(2);
    body()->addWidget(m_table);
    m_table->viewport()->installEventFilter(this);
}

void OddsTablePanel::judge(const OddsSample& sample) {
    using enum FairnessTest::Verdict;
    const FairnessTest test = FairnessTest::of(sample.counts, sample.exact);
    //: df stands for degrees of freedom.
    const QString figures =
        tr("χ² = %1, df = %2").arg(locale().toString(test.statistic, 'f', 1), QString::number(test.degreesOfFreedom));
    const QString strays = tr("chance alone strays this far %1 of the time (%2)")
                               .arg(PokerNumbers::significantPercent(std::max(test.chance, 1e-9), 2), figures);
    switch (test.verdict()) {
    case TooFewHands: setTitle(tr("Too few hands to judge"), tr("a test of fairness needs more")); break;
    case Fair: setTitle(tr("The deal looks fair"), strays); break;
    case Unusual: setTitle(tr("The deal looks a little unusual"), strays); break;
    case Unfair:
        setTitle(tr("The deal does not look fair"),
                 tr("chance alone strays this far less than once in 1,000 (%1)").arg(figures));
        break;
    case TooEven:
        setTitle(tr("The deal looks too even"),
                 tr("chance alone comes this close less than once in 1,000 (%1)").arg(figures));
    }
    fitTable();
}

bool OddsTablePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTable();
    return false;
}

void OddsTablePanel::fitTable() {
    const QAbstractItemModel& model = *m_table->model();
    const QFontMetrics metrics = m_table->fontMetrics();
    QList<int> needed(StatisticsModel::ColumnCount);
    for (int column = 0; column < StatisticsModel::ColumnCount; ++column) {
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts.append(model.index(row, column).data().toString());
        for (QString& text : texts) {
            // Columns must hold still while their digits change, and 0 is as wide as any.
            std::ranges::replace_if(text, [](QChar letter) { return letter.isDigit(); }, u'0');
            needed[column] = std::max(needed[column], metrics.horizontalAdvance(text) + 16);
        }
    }
    fitColumns(*m_table, needed, {StatisticsModel::Odds, StatisticsModel::Interval});
}

} // namespace parlor
