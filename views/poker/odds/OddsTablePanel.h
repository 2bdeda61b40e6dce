#pragma once

#include "models/poker/odds/OddsSample.h"
#include "views/common/controls/Panel.h"

class QAbstractItemModel;
class QTableView;

namespace parlor {

/// The sortable table of a StatisticsModel, under a line that says whether the deal looks fair.
class OddsTablePanel : public Panel {
    Q_OBJECT

public:
    explicit OddsTablePanel(QAbstractItemModel* sortedStatistics, QWidget* parent = nullptr);

    QTableView* table() const { return m_table; }
    void judge(const OddsSample& sample);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTable();

    QTableView* m_table;
};

} // namespace parlor
