#pragma once

#include "models/poker/odds/OddsSample.h"
#include "views/common/controls/Panel.h"

class QAbstractItemModel;
class QTableView;

namespace parlor {

/// A table with a row for each category, whose columns make way where there is no room for all.
class OddsTablePanel : public Panel {
    Q_OBJECT

public:
    /// The `dispensable` columns go in their order.
    OddsTablePanel(const QString& name, QAbstractItemModel* model, const QList<int>& dispensable,
                   QWidget* parent = nullptr);

    QTableView* table() const { return m_table; }
    /// Says above the table whether the hands look fair.
    void judge(const OddsSample& sample, ExactValues exact);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTable();

    QTableView* m_table;
    QList<int> m_dispensable;
};

} // namespace parlor
