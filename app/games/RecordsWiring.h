#pragma once

#include "app/games/Wiring.h"
#include "models/records/RecordsModel.h"

namespace parlor {

class RecordsPage;
class RecordsPanel;

/// Joins the records to their page, and says what each game's results mean as columns.
class RecordsWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
    void setBettingHidden(bool hidden);

signals:
    void connect4GameChosen(const parlor::GameRecord& record);

private:
    /// The player's name comes before `columns`.
    RecordsPanel* standingsPanel(const QString& game, const QString& title, QList<RecordsColumn<Standing>> columns,
                                 const QString& emptyText);
    QList<RecordsPanel*> connect4Panels();
    QList<RecordsPanel*> questionsPanels();
    QList<RecordsPanel*> guessPanels();
    QList<RecordsPanel*> drawPracticePanels();

    RecordsPage* m_page = nullptr;
    QList<int> m_bettingTabs;
    bool m_bettingHidden = false;
};

} // namespace parlor
