#pragma once

#include <QDateTime>
#include <QList>
#include <QString>

#include <optional>

namespace parlor {

/// The values are stored in the database.
enum class Outcome { Unranked = 0, Win = 1, Loss = 2, Tie = 3 };

/// Whose record it is. A person and a computer of the same name are different players.
struct PlayerName {
    QString name;
    bool isComputer = false;

    /// The name as the window shows it. The names that Parlor gives are stored in English, so that a change of language
    /// splits no record; mark them with QT_TRANSLATE_NOOP("PlayerName", ...).
    QString shown() const;
    /// Equal for two spellings of one name: letter case, and how an accent was typed, make no difference.
    static QString keyOf(const QString& name);
    bool isSameAs(const PlayerName& other) const;
    /// The person who has given no name.
    static PlayerName anonymous();
    /// The person whose shown name was typed.
    static PlayerName typed(const QString& text);

    bool operator==(const PlayerName&) const = default;
};

struct PlayerResult {
    PlayerName player;
    Outcome outcome = Outcome::Unranked;
    double score = 0;       ///< what the game counts, such as guesses taken
    bool sharesHelp = true; ///< false for a seat that had no part in a helped game's help
};

/// Which game a record is of. Each game declares its own, once, with the key under which it is stored for good.
class RecordKind {
public:
    constexpr explicit RecordKind(const char* key) : m_key(key) {}

    QString key() const { return m_key; }
    bool operator==(const RecordKind& other) const { return qstrcmp(m_key, other.m_key) == 0; }

private:
    const char* m_key;
};

/// One finished game or round, of any of Parlor's games.
struct GameRecord {
    RecordKind kind{""};
    QString variant;             ///< results are summed for each variant apart
    QList<PlayerResult> results; ///< in the order of the seats
    QString detail;              ///< what the game needs to show it again, such as the moves
    bool helped = false;         ///< played with undo, a hint or the like
    QDateTime finished = QDateTime::currentDateTimeUtc();
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    QString ticket = {}; ///< of several records with the same one, only the first is stored
};

/// A player's results in one variant of one game, summed.
struct Standing {
    PlayerName player;
    QString variant;
    int games = 0;
    int wins = 0;
    int losses = 0;
    int ties = 0;
    int helped = 0;
    int streak = 0; ///< wins in a row up to the last game
    int longestStreak = 0;
    double lowestScore = 0;
    double totalScore = 0;
    /// Both over the games that were neither helped, lost nor tied.
    std::optional<double> lowestUnaided = std::nullopt;
    std::optional<double> highestUnaided = std::nullopt;

    double meanScore() const { return totalScore / games; }
    void add(Outcome outcome, double score, bool wasHelped);
};

/// How often people who thought of `answer` replied yes and no to `question`; a "probably" counts for part of a reply.
struct RememberedReply {
    QString answer;
    QString question;
    double yes = 0;
    double no = 0;
};

} // namespace parlor
