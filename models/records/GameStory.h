#pragma once

#include "models/records/GameRecord.h"

#include <functional>

namespace parlor {

class Records;

/// One way to set a personal best, which holds for each variant of a game apart.
struct BestRule {
    enum class Measure { LongestStreak, LowestScore, HighestScore };

    RecordKind kind;
    Measure measure;
    /// What it is a best in, such as "Guess the number, 1 to 100"; empty for a variant that has no such best.
    std::function<QString(const QString& variant)> title;
    /// Such as "5 guesses".
    std::function<QString(int value)> words;

    /// Nothing until there is a best. A streak takes two wins, and a score counts only if made without help.
    std::optional<int> valueIn(const Standing& standing) const;
    bool beats(int value, int other) const { return measure == Measure::LowestScore ? value < other : value > other; }
    /// Whether the game between the two standings set a best worth telling. A first score is only a start.
    bool wasSet(const Standing& before, const Standing& after) const;
};

/// What a game's card says of one player.
struct StoryCard {
    struct Figure {
        QString value;
        QString label;
    };

    QList<Figure> figures; ///< none before the first game
    QString trendTitle;
    QList<double> trend;             ///< a value for each of the latest games, the oldest first
    std::optional<double> reference; ///< a level to compare the trend with
};

/// What a game tells of a player on the Records page.
struct GameStory {
    /// How many of a player's latest games a trend covers.
    static constexpr int trendLength = 50;

    QString page; ///< the key of the page where it is played
    QString title;
    QString invitation; ///< stands on the card before the first game
    std::function<StoryCard(Records& records, const PlayerName& player)> card; ///< null for a story of bests alone
    QList<BestRule> bests;
    bool involvesBetting = false;
    std::optional<RecordKind> duels = std::nullopt; ///< the games that two people play against each other
};

/// A player's best by one rule in one variant.
struct PersonalBest {
    BestRule rule;
    QString variant;
    int value = 0;

    QString title() const { return rule.title(variant); }
    QString words() const { return rule.words(value); }
};

/// What the stories are told from.
namespace stories {

/// The player's games, wins, losses, ties and score over all variants, and their longest streak in any.
Standing total(Records& records, const PlayerName& player, RecordKind kind);
/// For each of the player's latest games, the oldest first, what `valueOf` makes of it.
QList<double> latest(Records& records, const PlayerName& player, RecordKind kind,
                     const std::function<double(const GameRecord&, const PlayerResult&)>& valueOf);
/// The running sum of `steps`, such that it ends at `end`, with the value before the first step in front.
QList<double> leadingTo(double end, const QList<double>& steps);
/// Wins less losses, game by game.
QList<double> lead(Records& records, const PlayerName& player, RecordKind kind);
QList<PersonalBest> bestsOf(Records& records, const PlayerName& player, const QList<GameStory>& games);

} // namespace stories

} // namespace parlor
