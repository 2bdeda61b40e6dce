#pragma once

#include "views/common/Page.h"
#include "views/records/RecordsPanel.h"

class QStackedWidget;
class QTabBar;

namespace parlor {

class PlayersPanel;

/// The records: a tab of tables for each game, and one for the players. Only the tab in view is read from the file.
class RecordsPage : public Page {
    Q_OBJECT

public:
    /// `person` gives whoever is playing now.
    RecordsPage(Records& records, std::function<PlayerName()> person, QWidget* parent = nullptr);

    /// The first tab added is the one that the page opens with. Returns the tab's place.
    int addTab(const QString& title, const RecordsTab& contents);
    void setTabHidden(int place, bool hidden);
    void refresh();

    QString helpText() const override;

signals:
    void personChosen(const QString& name);

protected:
    bool event(QEvent* event) override;

private:
    std::function<PlayerName()> m_person;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    PlayersPanel* m_players;
};

} // namespace parlor
