#include "models/connect4/puzzles/PuzzleProgress.h"

#include "models/records/GameRecord.h"

#include <cmath>

namespace parlor {

namespace {

struct RatedKind {
    PuzzleTheme theme;
    int length;
    int rating;
};

constexpr std::array<RatedKind, 11> ratedKinds{{{PuzzleTheme::Win, 1, 400},
                                                {PuzzleTheme::Save, 1, 550},
                                                {PuzzleTheme::Win, 2, 800},
                                                {PuzzleTheme::Save, 2, 1000},
                                                {PuzzleTheme::Win, 3, 1150},
                                                {PuzzleTheme::Save, 3, 1350},
                                                {PuzzleTheme::Win, 4, 1500},
                                                {PuzzleTheme::Save, 4, 1650},
                                                {PuzzleTheme::Win, 5, 1800},
                                                {PuzzleTheme::Win, 6, 2000},
                                                {PuzzleTheme::Win, 7, 2200}}};
constexpr int lowestRating = 100;
constexpr int highestRating = 3000;
/// After the first and the second time that a mistake was solved.
constexpr std::array daysUntilAgain{2, 7};

RatedKind kindFor(const PuzzleStanding& standing) {
    // Mostly a little below the rating, so that about two puzzles in three are solved.
    const int wanted = standing.rating - 300 + static_cast<int>(scramble(standing.seed) % 400);
    return *std::ranges::min_element(ratedKinds, {},
                                     [wanted](const RatedKind& kind) { return std::abs(kind.rating - wanted); });
}

int storedCount(const QVariant& value) {
    return std::clamp(value.toInt(), 0, 1'000'000);
}

QDate storedDate(const QVariant& value) {
    return QDate::fromString(value.toString(), Qt::ISODate);
}

} // namespace

PuzzleOrder PuzzleStanding::ratedOrder() const {
    const RatedKind kind = kindFor(*this);
    return {kind.theme, kind.length, seed};
}

PuzzleStanding PuzzleStanding::after(PuzzleGrade grade) const {
    PuzzleStanding next = *this;
    ++next.seed;
    if (grade == PuzzleGrade::Helped)
        return next;
    // Elo's rule, with large steps at first, to find the person's level.
    const bool solved = grade == PuzzleGrade::Solved;
    const double expected = 1 / (1 + std::pow(10, (kindFor(*this).rating - rating) / 400.0));
    const double step = std::max(40, 200 - 10 * ratedPuzzles) * ((solved ? 1 : 0) - expected);
    next.rating = std::clamp(rating + static_cast<int>(std::lround(step)), lowestRating, highestRating);
    ++next.ratedPuzzles;
    next.run = solved ? run + 1 : 0;
    next.bestRun = std::max(bestRun, next.run);
    return next;
}

int PuzzleStanding::streakOn(QDate today) const {
    return lastDaily.isValid() && lastDaily.daysTo(today) <= 1 ? dayStreak : 0;
}

void PuzzleStanding::solveDaily(QDate day) {
    if (day == lastDaily)
        return;
    dayStreak = streakOn(day) + 1;
    lastDaily = day;
}

PuzzleOrder PuzzleStanding::dailyOrder(QDate day) {
    return {PuzzleTheme::Win, 2 + (day.dayOfWeek() - 1) / 2, scramble(static_cast<std::uint64_t>(day.toJulianDay()))};
}

std::optional<PuzzleStanding> PuzzleProgress::standingOf(const QString& person) const {
    const auto found = m_standings.find(PlayerName::keyOf(person));
    return found != m_standings.end() ? std::optional(*found) : std::nullopt;
}

void PuzzleProgress::setStanding(const QString& person, const PuzzleStanding& standing) {
    m_standings[PlayerName::keyOf(person)] = standing;
}

void PuzzleProgress::addMistake(const QString& person, const Puzzle& puzzle, QDate today) {
    const QString owner = PlayerName::keyOf(person);
    m_mistakes.removeIf([&](const OwnMistake& old) {
        return old.owner == owner && old.puzzle.moves == puzzle.moves && old.puzzle.size == puzzle.size;
    });
    m_mistakes.prepend({owner, puzzle, 0, today});
    if (m_mistakes.size() > mostMistakes)
        m_mistakes.removeLast();
}

QList<OwnMistake> PuzzleProgress::mistakesOf(const QString& person) const {
    QList<OwnMistake> found = m_mistakes;
    const QString owner = PlayerName::keyOf(person);
    if (owner != PlayerName::keyOf(PlayerName::anonymous().name))
        found.removeIf([&owner](const OwnMistake& mistake) { return mistake.owner != owner; });
    return found;
}

void PuzzleProgress::gradeMistake(const OwnMistake& mistake, PuzzleGrade grade, QDate today) {
    const qsizetype place = m_mistakes.indexOf(mistake);
    if (place < 0)
        return;
    OwnMistake& kept = m_mistakes[place];
    if (grade != PuzzleGrade::Solved) {
        kept.solves = grade == PuzzleGrade::Failed ? 0 : kept.solves;
        kept.due = today.addDays(1);
    } else if (kept.solves < std::ssize(daysUntilAgain)) {
        kept.due = today.addDays(daysUntilAgain.at(kept.solves++));
    } else {
        m_mistakes.removeAt(place);
    }
}

void PuzzleProgress::rename(const QString& oldName, const QString& newName) {
    const QString oldKey = PlayerName::keyOf(oldName);
    if (m_standings.contains(oldKey))
        setStanding(newName, m_standings.take(oldKey));
    for (OwnMistake& mistake : m_mistakes)
        mistake.owner = mistake.owner == oldKey ? PlayerName::keyOf(newName) : mistake.owner;
}

void PuzzleProgress::forget(const QString& person) {
    const QString key = PlayerName::keyOf(person);
    m_standings.remove(key);
    m_mistakes.removeIf([&key](const OwnMistake& mistake) { return mistake.owner == key; });
}

QVariantMap PuzzleProgress::toMap() const {
    QVariantMap people;
    for (const auto& [person, standing] : m_standings.asKeyValueRange()) {
        QVariantMap lessons;
        for (const auto& [lesson, steps] : standing.lessonSteps.asKeyValueRange())
            lessons[lesson] = steps;
        people[person] = QVariantMap{{"rating", standing.rating},
                                     {"ratedPuzzles", standing.ratedPuzzles},
                                     {"run", standing.run},
                                     {"bestRun", standing.bestRun},
                                     {"dayStreak", standing.dayStreak},
                                     {"lastDaily", standing.lastDaily.toString(Qt::ISODate)},
                                     {"seed", QString::number(standing.seed)},
                                     {"lessons", lessons}};
    }
    QVariantList mistakes;
    for (const OwnMistake& mistake : m_mistakes) {
        QVariantMap fields = mistake.puzzle.toMap();
        fields.insert(
            {{"owner", mistake.owner}, {"solves", mistake.solves}, {"due", mistake.due.toString(Qt::ISODate)}});
        mistakes.append(fields);
    }
    return {{"people", people}, {"mistakes", mistakes}};
}

Result<PuzzleProgress> PuzzleProgress::fromMap(const QVariantMap& map) {
    if (!map.contains("people"))
        return Failure{tr("It holds no ratings.")};
    PuzzleProgress progress;
    const QVariantMap people = map["people"].toMap();
    for (const auto& [person, value] : people.asKeyValueRange()) {
        const QVariantMap fields = value.toMap();
        PuzzleStanding standing{std::clamp(fields["rating"].toInt(), lowestRating, highestRating),
                                storedCount(fields["ratedPuzzles"]),
                                storedCount(fields["run"]),
                                storedCount(fields["bestRun"]),
                                storedCount(fields["dayStreak"]),
                                storedDate(fields["lastDaily"]),
                                fields["seed"].toULongLong(),
                                {}};
        const QVariantMap lessons = fields["lessons"].toMap();
        for (const auto& [lesson, steps] : lessons.asKeyValueRange())
            standing.lessonSteps[lesson] = storedCount(steps);
        progress.setStanding(person, standing);
    }
    for (const QVariant& value : map["mistakes"].toList().mid(0, mostMistakes)) {
        const QVariantMap fields = value.toMap();
        if (const std::optional<Puzzle> puzzle = Puzzle::fromMap(fields))
            progress.m_mistakes.append(
                {fields["owner"].toString(), *puzzle, storedCount(fields["solves"]), storedDate(fields["due"])});
    }
    return progress;
}

} // namespace parlor
