#include "app/games/RecordsWiring.h"

#include "app/Profile.h"
#include "models/connect4/BoardNotation.h"
#include "models/guess/Halving.h"
#include "models/guess/NumberInput.h"
#include "views/common/Dialogs.h"
#include "views/poker/table/PastHandsTab.h"
#include "views/records/RecordsPage.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

namespace {

constexpr int listedGames = 1000;

QString boardTitle(const QString& variant) {
    const Result<MoveHistory> game = BoardNotation::parseVariant(variant);
    if (!game)
        return variant;
    return QStringLiteral("%1 %2").arg(game->rules().title(), variant.section(u' ', -1).replace(u'x', u'×'));
}

QString seatName(const GameRecord& game, int seat) {
    const QString name = game.results.value(seat).player.shown();
    return name.isEmpty() ? "–" : name;
}

QString resultOf(const GameRecord& game) {
    const Outcome first = game.results.value(0).outcome;
    const QString result =
        first == Outcome::Tie ? RecordsWiring::tr("Tie") : seatName(game, first == Outcome::Win ? 0 : 1);
    return game.helped ? RecordsWiring::tr("%1 (with help)").arg(result) : result;
}

double meanScore(const Standing& standing) {
    return standing.totalScore / standing.games;
}

NumberRange rangeOf(const Standing& standing) {
    const Result<NumberRange> range = getRange(standing.variant);
    return range ? *range : NumberRange();
}

} // namespace

Page* RecordsWiring::createPage(const QString& /*key*/) {
    auto* page = new RecordsPage(profile().records(), [this] { return profile().person(); });
    page->addTab(tr("Connect Four"), connect4Panels());
    page->addTab(tr("20 Questions"), questionsPanels());
    page->addTab(tr("Guess the number"), guessPanels());
    const auto* table = new PastHandsTab(*page, profile().records(), [this] { return profile().person(); });
    m_bettingTabs = {page->addTab(tr("Poker"), {table->list()}, table->chart()),
                     page->addTab(tr("Draw practice"), drawPracticePanels())};
    m_page = page;
    setBettingHidden(m_bettingHidden);
    connect(page, &RecordsPage::personChosen, this, [this, page](const QString& name) {
        profile().setPerson(name);
        page->refresh();
    });
    return page;
}

void RecordsWiring::setBettingHidden(bool hidden) {
    m_bettingHidden = hidden;
    for (const int tab : std::as_const(m_bettingTabs))
        m_page->setTabHidden(tab, hidden);
}

RecordsPanel* RecordsWiring::standingsPanel(const QString& game, const QString& title,
                                            QList<RecordsColumn<Standing>> columns, const QString& emptyText) {
    columns.prepend({tr("Player"), [](const Standing& standing) { return standing.player.shown(); }});
    auto* model = new RecordsModel<Standing>([this, game] { return profile().records().standings(game); }, columns);
    return new RecordsPanel(game + "Standings", title, model, emptyText);
}

QList<RecordsPanel*> RecordsWiring::connect4Panels() {
    RecordsPanel* standings =
        standingsPanel("connect4", tr("Standings"),
                       {{tr("Game"), [](const Standing& standing) { return boardTitle(standing.variant); }},
                        {tr("Won"), &Standing::wins},
                        {tr("Lost"), &Standing::losses},
                        {tr("Tied"), &Standing::ties},
                        {tr("Streak"), &Standing::streak},
                        {tr("Longest"), &Standing::longestStreak},
                        {tr("With help"), &Standing::helped}},
                       tr("Finish a game of Connect Four, and its result appears here."));

    auto* games = new RecordsModel<GameRecord>(
        [this] { return profile().records().games("connect4", listedGames); },
        {{tr("Finished"), &GameRecord::finished},
         {tr("Game"), [](const GameRecord& game) { return boardTitle(game.variant); }},
         {tr("Players"),
          [](const GameRecord& game) { return tr("%1 against %2").arg(seatName(game, 0), seatName(game, 1)); }},
         {tr("Winner"), resultOf}});
    auto* history = new RecordsPanel("connect4Games", tr("Finished games"), games,
                                     tr("Each finished game is kept, so that you can review it."));
    history->addCommand("reviewGame", tr("Review"), true, [this, games](int row) {
        // A copy, as the table may be read again while the game opens.
        emit connect4GameChosen(GameRecord(games->rowAt(row)));
    });
    return {standings, history};
}

QList<RecordsPanel*> RecordsWiring::questionsPanels() {
    RecordsPanel* standings = standingsPanel("questions", tr("Score"),
                                             {{tr("Beat the computer"), &Standing::wins},
                                              {tr("Was guessed"), &Standing::losses},
                                              {tr("Streak"), &Standing::streak},
                                              {tr("Longest"), &Standing::longestStreak}},
                                             tr("Play a round of 20 Questions, and the score appears here."));

    auto* replies = new RecordsModel<RememberedReply>([this] { return profile().records().rememberedReplies(); },
                                                      {{tr("Object"), &RememberedReply::answer},
                                                       {tr("Question"), &RememberedReply::question},
                                                       {tr("Yes"), &RememberedReply::yes, 1},
                                                       {tr("No"), &RememberedReply::no, 1}});
    auto* memory = new RecordsPanel("rememberedReplies", tr("Remembered replies"), replies,
                                    tr("The forgiving guesser remembers the replies that its tree did not know."));
    const auto forget = [this] {
        if (const Status forgotten = profile().records().forgetReplies(); !forgotten)
            emit profile().records().trouble(forgotten.error());
    };
    memory->addCommand("forgetReplies", tr("Forget all…"), false, [memory, forget](int /*row*/) {
        askToChoose(memory, tr("Forget all remembered replies?"), tr("The question tree stays as it is."),
                    {{"confirm", tr("Forget"), QMessageBox::DestructiveRole, forget}});
    });
    return {standings, memory};
}

QList<RecordsPanel*> RecordsWiring::guessPanels() {
    const auto range = [](const Standing& standing) {
        return tr("%1 to %2")
            .arg(QLocale().toString(rangeOf(standing).low), QLocale().toString(rangeOf(standing).high));
    };
    return {standingsPanel(
        "guess", tr("Guesses taken"),
        {{tr("Range"), range},
         {tr("Rounds"), &Standing::games},
         {tr("Fewest"), &Standing::lowestScore},
         {tr("Average"), meanScore, 1},
         {tr("Best possible average"), [](const Standing& standing) { return halving::mean(rangeOf(standing)); }, 1}},
        tr("Guess the computer's number, and your best count appears here."))};
}

QList<RecordsPanel*> RecordsWiring::drawPracticePanels() {
    return {standingsPanel("draw-practice", tr("What mistakes cost, in stakes"),
                           {{tr("Pay table"), &Standing::variant},
                            {tr("Hands"), &Standing::games},
                            {tr("Best holds"), &Standing::wins},
                            {tr("Streak"), &Standing::streak},
                            {tr("Cost in all"), &Standing::totalScore, 3},
                            {tr("Cost a hand"), meanScore, 3}},
                           tr("Practise on the Draw advisor page, and what your mistakes cost appears here."))};
}

} // namespace parlor
