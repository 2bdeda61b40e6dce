#pragma once

#include "models/records/GameStory.h"
#include "views/common/Page.h"
#include "views/records/RecordsPanel.h"

class QStackedWidget;
class QTabBar;

namespace parlor {

class BestsTable;
class PlayersPanel;
class RivalryPanel;
class StoryCardView;

/// The story of whoever is playing: a card for each game, their bests and their rivals; and behind these a tab of
/// everyone's tables for each game, and the list of players. Only what is in view is read from the file.
class RecordsPage : public Page {
    Q_OBJECT

public:
    enum class View { Games, Bests, Rivals, Tables, Players };
    /// Where the page is open.
    struct Place {
        View view = View::Games;
        int table = 0;
    };
    struct Family {
        std::function<Person()> playing;
        std::function<QList<Person>()> people;
    };

    RecordsPage(Records& records, Family family, QList<GameStory> games, QWidget* parent = nullptr);

    /// The first tab added is the one that the tables open with.
    void addTab(const QString& title, const RecordsTab& contents, bool involvesBetting);
    void goTo(Place place);
    void refresh();

    QString helpText() const override;

signals:
    void moved(parlor::RecordsPage::Place place);
    void pageWanted(const QString& key);
    void personChosen(const QString& name);
    void editWanted(const parlor::PlayerName& player);

protected:
    bool event(QEvent* event) override;

private:
    void addView(const QString& name, const QString& title, QWidget* view);
    QWidget* buildCards();
    QWidget* buildTables();
    View view() const;
    void showCards(const Person& player);
    void showTables(const Person& player);

    Records& m_records;
    Family m_family;
    QList<GameStory> m_games;
    QTabBar* m_views;
    QStackedWidget* m_viewStack;
    QHash<QString, StoryCardView*> m_cards; ///< by the game's page
    BestsTable* m_bests;
    RivalryPanel* m_rivalry;
    QTabBar* m_tabs; ///< a tab's data says whether it involves betting
    QStackedWidget* m_stack;
    PlayersPanel* m_players;
};

} // namespace parlor
