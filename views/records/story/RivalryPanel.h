#pragma once

#include "models/records/GameStory.h"
#include "models/records/Person.h"
#include "views/common/controls/Panel.h"

class QComboBox;
class QLabel;

namespace parlor {

class BadgeLabel;
class BestsTable;
class ElidedLabel;

/// One player beside another of the family: the score of the games between them, and their bests.
class RivalryPanel : public Panel {
    Q_OBJECT

public:
    explicit RivalryPanel(Records& records);

    /// Keeps the rival who was chosen; else takes the one whom `player` has played most.
    void compare(const Person& player, const QList<Person>& people, const QList<GameStory>& games);

private:
    struct Corner {
        BadgeLabel* badge;
        ElidedLabel* name;
    };

    Standing duelsWith(const Person& rival) const;
    void showRival();

    Records& m_records;
    Person m_player;
    QList<Person> m_rivals;
    QList<GameStory> m_games;
    QComboBox* m_rival;
    std::array<Corner, 2> m_corners{};
    QLabel* m_score;
    QLabel* m_remark;
    BestsTable* m_bests;
    QWidget* m_compared;
    QLabel* m_alone;
};

} // namespace parlor
