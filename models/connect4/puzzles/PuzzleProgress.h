#pragma once

#include "models/connect4/puzzles/Puzzle.h"

#include <QDate>

namespace parlor {

/// How a puzzle went.
enum class PuzzleGrade {
    Solved, ///< at the first try, with no hint
    Helped,
    Failed,
};

/// How far one person has come.
struct PuzzleStanding {
    int rating = 600;
    int ratedPuzzles = 0;
    int run = 0; ///< rated puzzles solved in a row
    int bestRun = 0;
    int dayStreak = 0; ///< up to lastDaily
    QDate lastDaily;
    std::uint64_t seed = 0;         ///< of the next rated puzzle
    QMap<QString, int> lessonSteps; ///< solved, by PuzzleLesson::key

    /// The next rated puzzle: of a kind whose rating is near the person's.
    PuzzleOrder ratedOrder() const;
    /// After that puzzle. Only a helped one leaves the rating alone.
    PuzzleStanding after(PuzzleGrade grade) const;
    /// The days in a row, up to today or yesterday, whose puzzle was solved.
    int streakOn(QDate today) const;
    void solveDaily(QDate day);

    /// Longer as the week goes on.
    static PuzzleOrder dailyOrder(QDate day);

    bool operator==(const PuzzleStanding&) const = default;
};

/// A mistake from a person's game, which comes back until they have solved it three times in a row.
struct OwnMistake {
    QString owner;
    Puzzle puzzle;
    int solves = 0;
    QDate due;

    bool operator==(const OwnMistake&) const = default;
};

/// All that the puzzles keep, for everyone.
class PuzzleProgress {
    Q_DECLARE_TR_FUNCTIONS(PuzzleProgress)

public:
    /// For everyone together; the oldest make way.
    static constexpr int mostMistakes = 300;

    /// Nothing for a person who has not begun.
    std::optional<PuzzleStanding> standingOf(const QString& person) const;
    void setStanding(const QString& person, const PuzzleStanding& standing);

    /// It is due at once, even if it was made and solved before.
    void addMistake(const QString& person, const Puzzle& puzzle, QDate today);
    /// The newest first. The person who has given no name gets everyone's.
    QList<OwnMistake> mistakesOf(const QString& person) const;
    /// Sets when it comes back, or drops it.
    void gradeMistake(const OwnMistake& mistake, PuzzleGrade grade, QDate today);
    void dropMistake(const OwnMistake& mistake) { m_mistakes.removeAll(mistake); }

    void rename(const QString& oldName, const QString& newName);
    void forget(const QString& person);

    /// The form in which it is stored.
    QVariantMap toMap() const;
    static Result<PuzzleProgress> fromMap(const QVariantMap& map);

    bool operator==(const PuzzleProgress&) const = default;

private:
    QMap<QString, PuzzleStanding> m_standings; ///< by PlayerName::keyOf()
    QList<OwnMistake> m_mistakes;
};

} // namespace parlor
