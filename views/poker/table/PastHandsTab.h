#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/table/PastHands.h"
#include "models/records/RecordsModel.h"

#include <QPointF>

class QWidget;

namespace parlor {

class HelpDialog;
class Page;
class RecordsPanel;

/// Five-card draw's tab on the Records page: a chart of the chips won, over the past hands of whoever is playing
/// now, which can be read and exported.
class PastHandsTab : public QObject {
    Q_OBJECT

public:
    /// `page` owns the tab, and shows its messages.
    PastHandsTab(Page& page, Records& records, std::function<PlayerName()> person);

    /// Both are for the page to lay out.
    QWidget* chart() const { return m_chart; }
    RecordsPanel* list() const { return m_list; }

private:
    QList<PastHand> read(int limit) const;
    static QList<RecordsColumn<PastHand>> columns();
    /// The hands played against the chips won by then, from just before the oldest hand listed.
    QList<QPointF> chartPoints() const;
    QWidget* buildChart();
    void showHand(int row);
    void exportTo(const QString& path);

    Page& m_page;
    Records& m_records;
    std::function<PlayerName()> m_person;
    RecordsModel<PastHand>* m_hands;
    QWidget* m_chart;
    RecordsPanel* m_list;
    HelpDialog* m_reader = nullptr;
    BackgroundJob m_export;
};

} // namespace parlor
