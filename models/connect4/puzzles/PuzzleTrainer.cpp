#include "models/connect4/puzzles/PuzzleTrainer.h"

namespace parlor {

namespace {

using SourceKind = PuzzleSource::Kind;

} // namespace

PuzzleTrainer::PuzzleTrainer(PuzzleProgress progress, QString person, std::uint64_t seed, Calendar today)
    : m_progress(std::move(progress)), m_person(std::move(person)), m_seed(seed), m_today(std::move(today)) {
    connect(&m_play, &PuzzlePlay::graded, this, &PuzzleTrainer::takeGrade);
    connect(&m_play, &PuzzlePlay::solved, this, &PuzzleTrainer::takeSolution);
    connect(&m_shelf, &PuzzleShelf::failed, this, &PuzzleTrainer::failed);
    connect(&m_shelf, &PuzzleShelf::impossible, this, &PuzzleTrainer::dropOrder);
    connect(&m_shelf, &PuzzleShelf::made, this, [this](const PuzzleOrder& order) {
        if (isWaiting() && order == m_order)
            m_play.begin(*m_shelf.find(order));
    });
}

PuzzleStanding PuzzleTrainer::standing() const {
    PuzzleStanding beginner;
    beginner.seed = m_seed;
    return m_progress.standingOf(m_person).value_or(beginner);
}

QList<OwnMistake> PuzzleTrainer::dueMistakes() const {
    QList<OwnMistake> due = ownMistakes();
    due.removeIf([day = today()](const OwnMistake& mistake) { return mistake.due > day; });
    std::ranges::stable_sort(due, {}, [](const OwnMistake& mistake) { return mistake.puzzle.length; });
    return due;
}

QDate PuzzleTrainer::returnDate() const {
    for (const OwnMistake& mistake : ownMistakes()) {
        if (m_mistake && mistake.puzzle == m_mistake->puzzle && mistake.owner == m_mistake->owner)
            return mistake.due;
    }
    return {};
}

void PuzzleTrainer::visit() {
    const bool isFree = m_play.isOver() || !m_play.isTouched();
    const bool isOpenToAny = m_source.kind == SourceKind::Practice || m_source.kind == SourceKind::Mistakes;
    if (isFree && (isOpenToAny || m_play.isOver()) && !dueMistakes().isEmpty())
        choose({SourceKind::Mistakes});
    else if (!m_order || (isFree && m_presented != today()))
        choose(m_source.kind == SourceKind::Mistakes ? PuzzleSource() : m_source);
}

void PuzzleTrainer::choose(PuzzleSource source) {
    m_source = source;
    m_lessonStep = firstStepOf(source.lesson);
    present();
}

void PuzzleTrainer::next() {
    if (m_play.stage() != PuzzlePlay::Stage::Empty && !m_play.grade())
        takeGrade(PuzzleGrade::Helped);
    ++m_lessonStep;
    if (m_source.kind == SourceKind::Daily || !orderFor(m_source, m_lessonStep))
        m_source = {};
    present();
}

void PuzzleTrainer::setPerson(const QString& person) {
    m_person = person;
    if (m_presented.isValid())
        choose({});
}

void PuzzleTrainer::addMistake(const QString& person, const Puzzle& puzzle) {
    m_progress.addMistake(person, puzzle, today());
    restock();
    emit progressChanged();
}

void PuzzleTrainer::rename(const QString& oldName, const QString& newName) {
    m_progress.rename(oldName, newName);
    if (m_presented.isValid())
        present();
    emit progressChanged();
}

void PuzzleTrainer::forget(const QString& person) {
    m_progress.forget(person);
    if (m_presented.isValid())
        present();
    emit progressChanged();
}

void PuzzleTrainer::present() {
    m_order = orderFor(m_source, m_lessonStep);
    m_mistake = m_order && m_order->draft ? std::optional(dueMistakes().constFirst()) : std::nullopt;
    m_presented = today();
    m_ratingChange = 0;
    restock();
    if (const Puzzle* ready = m_order ? m_shelf.find(*m_order) : nullptr)
        m_play.begin(*ready);
    else
        m_play.clear();
}

std::optional<PuzzleOrder> PuzzleTrainer::orderFor(PuzzleSource source, int lessonStep) const {
    if (source.kind == SourceKind::Practice)
        return standing().ratedOrder();
    if (source.kind == SourceKind::Daily)
        return PuzzleStanding::dailyOrder(today());
    if (source.kind == SourceKind::Mistakes) {
        const QList<OwnMistake> due = dueMistakes();
        return due.isEmpty() ? std::nullopt : std::optional(PuzzleOrder{.draft = due.first().puzzle});
    }
    const QList<PuzzleLesson::Step> steps = PuzzleLesson::at(source.lesson).steps;
    return lessonStep < steps.size() ? std::optional(steps[lessonStep].order()) : std::nullopt;
}

/// A lesson goes on where it was left; a finished one begins again.
int PuzzleTrainer::firstStepOf(int lesson) const {
    const PuzzleLesson chosen = PuzzleLesson::at(lesson);
    const int solved = standing().lessonSteps.value(chosen.key);
    return solved < chosen.steps.size() ? solved : 0;
}

/// Whatever the person does next, its puzzle is among these.
void PuzzleTrainer::restock() {
    if (!m_presented.isValid())
        return;
    QList<PuzzleOrder> orders;
    const auto add = [&orders](const std::optional<PuzzleOrder>& order) {
        if (order)
            orders.append(*order);
    };
    add(m_order);
    add(orderFor(m_source, m_lessonStep + 1));
    add(standing().ratedOrder());
    for (const PuzzleGrade grade : {PuzzleGrade::Solved, PuzzleGrade::Failed, PuzzleGrade::Helped})
        add(standing().after(grade).ratedOrder());
    add(PuzzleStanding::dailyOrder(today()));
    for (const OwnMistake& mistake : dueMistakes().mid(0, 2))
        add(PuzzleOrder{.draft = mistake.puzzle});
    for (int lesson = 0; lesson < PuzzleLesson::count; ++lesson)
        add(orderFor({SourceKind::Lesson, lesson}, firstStepOf(lesson)));
    m_shelf.keepReady(orders);
}

void PuzzleTrainer::takeGrade(PuzzleGrade grade) {
    if (m_source.kind == SourceKind::Practice) {
        const PuzzleStanding before = standing();
        m_ratingChange = before.after(grade).rating - before.rating;
        setStanding(before.after(grade));
    } else if (m_mistake) {
        m_progress.gradeMistake(*m_mistake, grade, today());
        restock();
        emit progressChanged();
    }
}

void PuzzleTrainer::takeSolution() {
    PuzzleStanding changed = standing();
    if (m_source.kind == SourceKind::Daily) {
        changed.solveDaily(m_presented);
    } else if (m_source.kind == SourceKind::Lesson) {
        int& solved = changed.lessonSteps[PuzzleLesson::at(m_source.lesson).key];
        solved = std::max(solved, m_lessonStep + 1);
    } else {
        return;
    }
    setStanding(changed);
}

/// Only a stored mistake that was altered from outside can have no answer.
void PuzzleTrainer::dropOrder(const PuzzleOrder& order) {
    for (const OwnMistake& mistake : ownMistakes()) {
        if (mistake.puzzle == order.draft)
            m_progress.dropMistake(mistake);
    }
    emit progressChanged();
    if (order == m_order && order.draft)
        present();
}

void PuzzleTrainer::setStanding(const PuzzleStanding& standing) {
    m_progress.setStanding(m_person, standing);
    restock();
    emit progressChanged();
}

} // namespace parlor
