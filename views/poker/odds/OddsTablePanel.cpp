#include "views/poker/odds/OddsTablePanel.h"

#include "models/poker/odds/SampleStatistics.h"
#include "views/common/controls/Columns.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QTableView>

namespace parlor {

OddsTablePanel::OddsTablePanel(const QString& name, QAbstractItemModel* model, const QList<int>& dispensable,
                               QWidget* parent)
    : Panel({}, parent), m_table(makeTable(name, tr("Dealt and exact shares"), model)), m_dispensable(dispensable) {
    stretchRows(*m_table);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    body()->setContentsMargins(16, 5, 16, 4);
    body()->setSpacing(0);
    body()->addWidget(m_table);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->viewport()->installEventFilter(this);
    connect(model, &QAbstractItemModel::dataChanged, this, &OddsTablePanel::fitTable);
}

void OddsTablePanel::judge(const OddsSample& sample, ExactValues exact) {
    const FairnessTest test = FairnessTest::of(sample.counts, sample.exact);
    if (exact == ExactValues::Shown)
        setTitle(test.headline(), test.reason());
    else
        setTitle(tr("What do you expect?"));
}

bool OddsTablePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitTable();
    return false;
}

void OddsTablePanel::fitTable() {
    const QAbstractItemModel& model = *m_table->model();
    const QFontMetrics metrics = m_table->fontMetrics();
    QList<int> needed(model.columnCount());
    for (int column = 0; column < model.columnCount(); ++column) {
        for (int row = 0; row < model.rowCount(); ++row) {
            QString text = model.index(row, column).data().toString();
            // Columns must hold still while their digits change, and 0 is as wide as any.
            std::ranges::replace_if(text, [](QChar letter) { return letter.isDigit(); }, u'0');
            needed[column] = std::max(needed[column], metrics.horizontalAdvance(text) + 16);
        }
    }
    fitColumns(*m_table, needed, m_dispensable);
}

} // namespace parlor
