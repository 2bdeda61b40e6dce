#pragma once

#include "models/connect4/puzzles/PuzzleLesson.h"
#include "models/connect4/puzzles/PuzzlePlay.h"
#include "models/connect4/puzzles/PuzzleShelf.h"

namespace parlor {

/// Where puzzles come from.
struct PuzzleSource {
    enum class Kind { Practice, Daily, Mistakes, Lesson };

    Kind kind = Kind::Practice;
    int lesson = 0;

    bool operator==(const PuzzleSource&) const = default;
};

/// Chooses a person's puzzles, and keeps their progress. It makes none before the first visit().
class PuzzleTrainer : public QObject {
    Q_OBJECT

public:
    using Calendar = std::function<QDate()>;

    PuzzleTrainer(PuzzleProgress progress, QString person, std::uint64_t seed, Calendar today = &QDate::currentDate);

    PuzzlePlay& play() { return m_play; }
    const PuzzlePlay& play() const { return m_play; }
    const PuzzleProgress& progress() const { return m_progress; }
    PuzzleStanding standing() const;
    QDate today() const { return m_today(); }
    QList<OwnMistake> ownMistakes() const { return m_progress.mistakesOf(m_person); }
    /// The shortest first.
    QList<OwnMistake> dueMistakes() const;

    PuzzleSource source() const { return m_source; }
    int lessonStep() const { return m_lessonStep; }
    /// Whether the board is empty only because its puzzle is still being made.
    bool isWaiting() const { return m_order && m_play.stage() == PuzzlePlay::Stage::Empty; }
    bool isBusy() const { return m_shelf.isBusy(); }
    /// By how much the puzzle at hand has changed the rating.
    int ratingChange() const { return m_ratingChange; }
    /// When the own mistake at hand comes back; invalid if it does not.
    QDate returnDate() const;

    /// The person has come to the puzzles. Their mistakes that are due go before a puzzle that they have not begun.
    void visit();
    void choose(PuzzleSource source);
    /// The source's next puzzle, or practice when it has no more. Skipping one costs nothing.
    void next();

    void setPerson(const QString& person);
    void addMistake(const QString& person, const Puzzle& puzzle);
    void rename(const QString& oldName, const QString& newName);
    void forget(const QString& person);

signals:
    /// It should be stored.
    void progressChanged();
    void failed(const QString& message);

private:
    void present();
    std::optional<PuzzleOrder> orderFor(PuzzleSource source, int lessonStep) const;
    int firstStepOf(int lesson) const;
    void restock();
    void takeGrade(PuzzleGrade grade);
    void takeSolution();
    void dropOrder(const PuzzleOrder& order);
    void setStanding(const PuzzleStanding& standing);

    PuzzleProgress m_progress;
    QString m_person;
    std::uint64_t m_seed;
    Calendar m_today;
    PuzzleSource m_source;
    int m_lessonStep = 0;
    std::optional<PuzzleOrder> m_order; ///< of the puzzle at hand
    std::optional<OwnMistake> m_mistake;
    QDate m_presented; ///< invalid before the first visit
    int m_ratingChange = 0;
    PuzzlePlay m_play;
    PuzzleShelf m_shelf;
};

} // namespace parlor
