#include "views/connect4/panels/ReviewTexts.h"

#include "models/connect4/tables/MoveListModel.h"

namespace parlor {

namespace {

using ReviewStage = GameReview::Stage;

QString paragraphs(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("\n\n");
}

} // namespace

ReviewTexts::ReviewTexts(const Connect4Game& game, const GameAnalysis& analysis, const GameReview& review)
    : m_game(game), m_analysis(analysis), m_review(review), m_words(game.colourOf(Side::First)) {}

QString ReviewTexts::heading() const {
    switch (m_review.stage()) {
    case ReviewStage::Explaining: return CoachWords::title(m_review.mistake());
    case ReviewStage::Showing:
        return tr("Watch how %1 wins").arg(m_words.nameOf(*m_review.forcedWin()->game.state().winner()));
    case ReviewStage::Trying:
    case ReviewStage::Judging: return tr("Find a better move");
    case ReviewStage::Tried: return m_review.attemptsMistake() ? tr("Not that one") : tr("That is right");
    default: return tr("The game in short");
    }
}

QString ReviewTexts::keyHints() const {
    switch (m_review.stage()) {
    case ReviewStage::Trying:
    case ReviewStage::Judging: return tr("← → choose a column, Space plays");
    case ReviewStage::Tried:
        return m_review.attemptsMistake() ? tr("Enter tries again, M goes on")
                                          : tr("Enter goes on, O plays on from here");
    case ReviewStage::Summary: return tr("Enter plays again, Esc closes the review");
    default: return tr("W shows it, T tries again, Enter goes on");
    }
}

QString ReviewTexts::title() const {
    if (!m_review.hasBoard())
        return m_review.stage() == ReviewStage::Summary ? tr("Summary") : tr("Review", "noun");
    const QList<int> plies = m_review.mistakePlies();
    return tr("Mistake %1 of %2")
        .arg(QLocale().toString(plies.indexOf(m_review.ply()) + 1), QLocale().toString(plies.size()));
}

QString ReviewTexts::remark() const {
    return m_review.hasBoard() ? tr("move %1").arg(moveNumber(m_review.ply())) : QString();
}

QString ReviewTexts::body() const {
    switch (m_review.stage()) {
    case ReviewStage::Closed: return invitation();
    case ReviewStage::Explaining: return explanation();
    case ReviewStage::Showing: return demonstration();
    case ReviewStage::Trying:
        return tr("This is the board before the mistake. What should %1 play?")
            .arg(m_words.nameOf(m_review.mistake().side));
    case ReviewStage::Judging: return tr("Checking the move…");
    case ReviewStage::Tried: return judgement();
    case ReviewStage::Summary: return summary();
    }
    return {};
}

QString ReviewTexts::nextStep() const {
    if (!m_review.hasBoard())
        return m_review.stage() == ReviewStage::Summary ? tr("Close") : tr("Review the game");
    return m_review.ply() == m_review.mistakePlies().constLast() ? tr("Summary") : tr("Next mistake");
}

QString ReviewTexts::invitation() const {
    if (!m_review.isReady())
        return tr("Reviewing the game…");
    const int mistakes = static_cast<int>(m_review.mistakePlies().size());
    if (m_review.decidingPly() >= 0)
        return tr("Move %1 decided the game. See why.").arg(moveNumber(m_review.decidingPly()));
    return mistakes > 0 ? tr("%n move(s) to learn from.", nullptr, mistakes) : tr("No mistake to go through.");
}

QString ReviewTexts::explanation() const {
    const Mistake& mistake = m_review.mistake();
    const QString decided =
        m_review.ply() == m_review.decidingPly() ? tr("This move decided the game.") + ' ' : QString();
    const QString clue = m_words.clue(m_review.clue(), mistake.side, m_review.forcedWin());
    return paragraphs({decided + m_words.reason(mistake), clue, CoachWords::betterMove(mistake)});
}

QString ReviewTexts::demonstration() const {
    const Side winner = *m_review.forcedWin()->game.state().winner();
    const QString form = m_review.mistake().isAboutRivalsWin()
                             ? tr("This is what the mistake allows, even if %1 defends as long as possible.")
                             : tr("This is what the better move brings, even if %1 defends as long as possible.");
    return form.arg(m_words.nameOf(opponentOf(winner)));
}

QString ReviewTexts::judgement() const {
    if (const std::optional<Mistake>& again = m_review.attemptsMistake()) {
        const bool isSame = m_review.attempt().move == m_review.mistake().review.played.move;
        return paragraphs(
            {isSame ? tr("That is the move from the game.") : QString(), m_words.reasonWithoutAnswer(*again)});
    }
    return m_words.praise(m_review.attempt(), m_review.mistake());
}

QString ReviewTexts::summary() const {
    QMap<MistakeKind, std::array<int, 2>> counts;
    QMap<MistakeKind, QString> titles;
    for (const int ply : m_review.mistakePlies()) {
        const Mistake& mistake = *m_analysis.mistake(ply);
        ++counts[mistake.kind][indexOf(mistake.side)];
        titles[mistake.kind] = CoachWords::title(mistake);
    }
    if (counts.isEmpty())
        return paragraphs({tr("The review found no mistake."), turningPoint()});
    QStringList lines;
    for (const auto& [kind, bySide] : counts.asKeyValueRange()) {
        QStringList parts;
        for (const Side side : {Side::First, Side::Second}) {
            const QString name = m_game.humanCount() == 1 ? QString() : m_words.nameOf(side) + ' ';
            if (bySide[indexOf(side)] > 0)
                parts.append(name + QLocale().toString(bySide[indexOf(side)]));
        }
        lines.append(tr("%1: %2").arg(titles[kind], parts.join(", ")));
    }
    // The kinds are in the order in which a beginner learns to avoid them.
    QString advice = CoachWords::advice(counts.firstKey());
    if (m_review.yieldedLessons() && &m_game.rules() == &classicRules() && !m_analysis.reviewHasEstimates())
        advice += ' ' + tr("You can practise on the Puzzles page.");
    return paragraphs({(turningPoint() + ' ' + lastChance()).trimmed(), lines.join('\n'), advice});
}

QString ReviewTexts::turningPoint() const {
    if (const int ply = m_review.decidingPly(); ply >= 0) {
        const Mistake& mistake = *m_analysis.mistake(ply);
        return tr("Move %1 by %2 decided the game.").arg(moveNumber(ply), m_words.nameOf(mistake.side));
    }
    const std::optional<Side> winner = m_game.line().state().winner();
    const std::optional<MoveReview> first = m_analysis.review(m_game.givenMoves());
    const auto won = winner == m_game.line().stateAt(m_game.givenMoves()).mover ? MoveVerdict::Outlook::Win
                                                                                : MoveVerdict::Outlook::Loss;
    if (!winner || !first || !first->best.isExact || first->best.outlook != won)
        return {};
    for (int ply = 0; ply < m_game.line().length(); ++ply) {
        if (const Mistake* mistake = m_analysis.mistake(ply); mistake && mistake->changesOutcome())
            return {};
    }
    return tr("On this board %1 can force a win from the very start, and never let it go.")
        .arg(m_words.nameOf(*winner));
}

QString ReviewTexts::lastChance() const {
    const int ply = m_review.finalPly();
    if (ply < 0 || ply == m_review.decidingPly())
        return {};
    return tr("Move %1 let %2 finish it.").arg(moveNumber(ply), m_words.nameOf(*m_game.line().state().winner()));
}

QString ReviewTexts::moveNumber(int ply) const {
    return QLocale().toString(MoveListModel::numberOf(m_game.line(), ply));
}

} // namespace parlor
