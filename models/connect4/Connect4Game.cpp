#include "models/connect4/Connect4Game.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/ComputerPlayer.h"
#include "models/connect4/HumanPlayer.h"
#include "models/connect4/ladder/LadderWin.h"

namespace parlor {

Connect4Game::Connect4Game(std::uint64_t seed, QObject* parent)
    : QObject(parent), m_random(seed), m_line(*m_setup.rules, m_setup.size) {
    start(m_setup);
}

void Connect4Game::start(const Connect4Setup& setup) {
    load(SavedConnect4Game(setup));
}

void Connect4Game::playAgain() {
    SavedConnect4Game next(m_setup);
    next.setup.starter = otherColour(m_setup.starter);
    next.tally = m_tally;
    begin(next);
}

void Connect4Game::load(const SavedConnect4Game& saved) {
    withdrawQuestion();
    m_setup = saved.setup;
    seatPlayers();
    begin(saved);
}

SavedConnect4Game Connect4Game::save() const {
    SavedConnect4Game saved(m_setup);
    saved.line = m_line;
    saved.movesBack = m_line.length() - m_ply;
    saved.givenMoves = m_givenMoves;
    saved.helped = m_helped;
    saved.tally = m_tally;
    return saved;
}

SavedConnect4Game Connect4Game::withLine(const MoveHistory& line) const {
    SavedConnect4Game other(m_setup);
    other.line = line;
    other.tally = m_tally;
    for (const auto& seated : m_players)
        other.helped[indexOf(seated->colour())] = seated->isHuman() && line.length() > 0;
    return other;
}

SavedConnect4Game Connect4Game::withPosition(const MoveHistory& line, DiscColour starter) const {
    SavedConnect4Game other = withLine(line);
    other.setup.starter = starter;
    other.givenMoves = line.length();
    return other;
}

bool Connect4Game::isAtMoveLimit() const {
    return m_ply >= BoardNotation::maxMoves && !state().isOver();
}

bool Connect4Game::wasLostToComputer() const {
    const std::optional<Side> winner = m_line.state().winner();
    return winner && humanCount() == 1 && !player(*winner).isHuman();
}

std::optional<Connect4Setup> Connect4Game::nextOnLadder() const {
    const std::optional<LadderWin> win = isFinished() ? LadderWin::in(save()) : std::nullopt;
    return win ? win->next : std::nullopt;
}

int Connect4Game::humanCount() const {
    return static_cast<int>(std::ranges::count_if(m_players, &Player::isHuman));
}

void Connect4Game::submit(BoardMove move) {
    if (auto* human = qobject_cast<HumanPlayer*>(m_asked))
        human->choose(move);
    else if (state().isOver())
        emit refused(rules().checkMove(state(), move).error());
    else if (isAtMoveLimit())
        emit refused(tr("A game can have at most %1 moves.").arg(QLocale().toString(BoardNotation::maxMoves)));
    else
        emit refused(tr("It is %1's turn.").arg(mover().name().shown()));
}

void Connect4Game::completeSetUp() {
    if (!rules().isSettingUp(state()))
        return;
    cutLine();
    MoveEffects effects;
    while (rules().isSettingUp(m_line.state()))
        m_line.playLegal(m_random.pick(m_line.legalMoves()), &effects);
    advance(effects, m_ply);
}

void Connect4Game::markHelped() {
    const Player& seated = mover().isHuman() ? mover() : player(opponentOf(state().mover));
    if (seated.isHuman() && !std::exchange(m_helped[indexOf(seated.colour())], true))
        emit helped(seated.colour());
}

void Connect4Game::goTo(int ply) {
    ply = std::clamp(ply, 0, m_line.length());
    if (ply == m_ply)
        return;
    MoveEffects effects;
    if (ply == m_ply + 1) {
        BoardState replayed = state();
        rules().apply(replayed, m_line.moves()[m_ply], &effects);
    }
    m_ply = ply;
    askMover();
    emit positionChanged(effects);
    emit turnChanged();
}

void Connect4Game::playOn() {
    if (!isLookingBack())
        return;
    cutLine();
    m_paused = false;
    advance({}, m_ply);
}

void Connect4Game::undo() {
    if (!canUndo())
        return;
    goTo(humanTurnFrom(m_ply, -1));
    markHelped();
}

void Connect4Game::redo() {
    goTo(humanTurnFrom(m_ply, 1));
}

void Connect4Game::setPaused(bool paused) {
    m_paused = paused;
    if (!paused)
        goTo(m_line.length());
    askMover();
    emit turnChanged();
}

void Connect4Game::step() {
    m_paused = true;
    if (isLookingBack())
        goTo(m_ply + 1);
    else if (!m_asked)
        askMover(true);
    emit turnChanged();
}

void Connect4Game::setPace(std::chrono::milliseconds pace) {
    m_pace = pace;
    for (const auto& seated : m_players) {
        if (auto* computer = qobject_cast<ComputerPlayer*>(seated.get()))
            computer->setPace(pace);
    }
}

void Connect4Game::updateRecords(const std::function<Standing(const PlayerName&)>& standingOf) {
    for (const auto& seated : m_players)
        seated->setRecord(standingOf(seated->name()));
    emit playersChanged();
}

void Connect4Game::renamePlayer(const QString& oldName, const QString& newName) {
    m_setup = m_setup.renamed(oldName, newName);
    for (const auto& seated : m_players)
        seated->setName(m_setup.nameOf(seated->colour()));
    emit playersChanged();
}

void Connect4Game::seatPlayers() {
    for (const DiscColour colour : {DiscColour::Red, DiscColour::Yellow}) {
        std::unique_ptr<Player>& seated = m_players[indexOf(colour)];
        if (const std::optional<Connect4Level> level = m_setup.seats[indexOf(colour)].level)
            seated = std::make_unique<ComputerPlayer>(m_setup.nameOf(colour), colour, *level, m_random.next());
        else
            seated = std::make_unique<HumanPlayer>(m_setup.nameOf(colour), colour);
        connect(seated.get(), &Player::failed, this, &Connect4Game::failed);
        connect(seated.get(), &Player::moveChosen, this,
                [this, colour](BoardMove move) { takeMove(player(colour), move); });
    }
    if (m_pace)
        setPace(*m_pace);
}

void Connect4Game::begin(const SavedConnect4Game& saved) {
    m_setup = saved.setup;
    m_line = saved.line;
    m_ply = m_line.length() - saved.movesBack;
    m_givenMoves = saved.givenMoves;
    m_helped = saved.helped;
    m_tally = saved.tally;
    m_paused = humanCount() == 0 && isInProgress();
    m_countedEndings = {BoardNotation::game(m_line)};
    askMover();
    emit lineChanged(0);
    emit positionChanged({});
    emit started();
    emit playersChanged();
    emit turnChanged();
}

void Connect4Game::takeMove(const Player& player, BoardMove move) {
    const Status allowed = &player == m_asked ? rules().checkMove(state(), move)
                                              : Failure{tr("It is %1's turn.").arg(mover().name().shown())};
    if (!allowed) {
        emit refused(allowed.error());
        return;
    }
    cutLine();
    MoveEffects effects;
    m_line.playLegal(move, &effects);
    advance(effects, m_ply);
}

void Connect4Game::advance(const MoveEffects& effects, int fromPly) {
    m_ply = m_line.length();
    askMover();
    emit lineChanged(fromPly);
    emit positionChanged(effects);
    if (isFinished())
        countResult();
    emit turnChanged();
}

void Connect4Game::cutLine() {
    if (isLookingBack())
        markHelped();
    while (isLookingBack())
        m_line.undo();
    m_givenMoves = std::min(m_givenMoves, m_ply);
}

void Connect4Game::countResult() {
    GameRecord record{recordKind, m_setup.variant(), {}, BoardNotation::game(m_line), wasHelped()};
    if (m_countedEndings.contains(record.detail))
        return;
    m_countedEndings.insert(record.detail);
    const std::optional<Side> winner = state().winner();
    ++(winner ? m_tally.wins[indexOf(colourOf(*winner))] : m_tally.ties);
    for (const Side side : {Side::First, Side::Second}) {
        const Outcome outcome = !winner ? Outcome::Tie : side == *winner ? Outcome::Win : Outcome::Loss;
        const bool hadHelp = wasHelped(colourOf(side));
        record.results.append({player(side).name(), outcome, 0, hadHelp});
        Standing standing = player(side).record();
        standing.add(outcome, 0, hadHelp);
        player(side).setRecord(standing);
    }
    emit playersChanged();
    emit finished(record);
}

void Connect4Game::askMover(bool evenIfPaused) {
    withdrawQuestion();
    const bool computersWait = isLookingBack() || (m_paused && !evenIfPaused);
    if (state().isOver() || isAtMoveLimit() || (computersWait && !mover().isHuman()))
        return;
    m_asked = &mover();
    m_asked->beginTurn(m_line.upTo(m_ply));
}

void Connect4Game::withdrawQuestion() {
    if (m_asked)
        std::exchange(m_asked, nullptr)->endTurn();
}

int Connect4Game::humanTurnFrom(int ply, int direction) const {
    ply += direction;
    while (ply >= 0 && ply < m_line.length() && humanCount() > 0 && !player(m_line.stateAt(ply).mover).isHuman())
        ply += direction;
    return ply;
}

} // namespace parlor
