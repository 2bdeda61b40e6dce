#include "views/poker/lab/FairTab.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/odds/SampleStatistics.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/lab/RigDialog.h"
#include "views/poker/odds/LabControls.h"
#include "views/poker/odds/OddsTablePanel.h"
#include "views/poker/odds/SharesPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

FairTab::FairTab(ProbabilityLab& lab, const CardPainter& cards)
    : m_game(lab.fairGame()),
      m_model(new StatisticsModel(this)),
      m_table(new OddsTablePanel("fairTable", m_model,
                                 {StatisticsModel::OrBetter, StatisticsModel::Odds, StatisticsModel::Interval,
                                  StatisticsModel::Exact, StatisticsModel::Share})),
      m_shares(new SharesPanel("fairBars", m_table->table()->selectionModel(),
                               {StatisticsModel::Hand, StatisticsModel::Share, StatisticsModel::Exact})),
      m_question(new Panel),
      m_text(makeLabel()),
      m_answers(new QWidget),
      m_more(makeMoreActions("fairMore", {10, 100, 1000, 10'000}, this, [this](int hands) { m_game.deal(hands); })),
      m_fair(makeAction("guessFair", tr("It is fair"), Qt::Key_F, this)),
      m_rigged(makeAction("guessRigged", tr("It is rigged"), Qt::Key_R, this)),
      m_mystery(makeAction("mysteryDeck", tr("New deck"), Qt::Key_F5, this)),
      m_rig(makeAction("rigDeck", tr("Rig the deck…"), Qt::CTRL | Qt::Key_R, this)) {
    layOut();
    // A rig shows in the common hands, whose differences a logarithmic scale would hide.
    m_shares->setLogWhenLarge(false);
    shareCategory(*m_table->table(), lab.study());
    connect(&m_game, &FairGame::sampleChanged, this, &FairTab::showSample);
    connect(&m_game, &FairGame::stateChanged, this, &FairTab::showState);
    connect(m_fair, &QAction::triggered, this, [this] { m_game.decide(FairGame::Guess::Fair); });
    connect(m_rigged, &QAction::triggered, this, [this] { m_game.decide(FairGame::Guess::Rigged); });
    connect(m_mystery, &QAction::triggered, &m_game, &FairGame::beginWithAMystery);
    connect(m_rig, &QAction::triggered, this, [this, &cards] {
        auto* dialog = new RigDialog(cards, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { m_game.begin(dialog->rig()); });
        dialog->open();
    });
    showState();
}

LabTab::Header FairTab::header() const {
    if (m_game.state() == FairGame::State::Revealed)
        return {tr("%1 · 1 to 4 deal more").arg(caption()), m_mystery->text()};
    return {tr("%1 · F for fair, R for rigged").arg(caption()), tr("Deal 100")};
}

void FairTab::runMainCommand() {
    if (m_game.state() == FairGame::State::Revealed)
        m_game.beginWithAMystery();
    else
        m_game.deal(100);
}

LabReport FairTab::report() const {
    return {m_question->accessibleName(),
            {tr("%1 dealt · seed %2")
                 .arg(PokerNumbers::hands(m_game.sample().hands()), QString::number(m_game.sample().seed.value_or(0))),
             m_text->text()},
            m_model,
            {figureOf(m_shares->chart())}};
}

QList<QAction*> FairTab::commands(Page::Menu menu) const {
    return menu == Page::Menu::Game ? QList<QAction*>{m_mystery, m_rig, m_fair, m_rigged} + m_more : QList<QAction*>();
}

void FairTab::showEvent(QShowEvent* /*event*/) {
    if (!m_game.sample().seed)
        m_game.beginWithAMystery();
}

void FairTab::layOut() {
    auto* controls = new QHBoxLayout;
    controls->setSpacing(6);
    for (QAction* action : m_more)
        controls->addWidget(makeButton(action));
    controls->addStretch();
    controls->addWidget(makeButton(m_rig));

    auto* answers = new QHBoxLayout(m_answers);
    answers->setContentsMargins({});
    answers->addWidget(makeButton(m_fair));
    answers->addWidget(makeButton(m_rigged));
    auto* words = new QHBoxLayout;
    words->addWidget(m_text, 1);
    words->addWidget(m_answers);
    m_text->setObjectName("fairText");
    m_question->setObjectName("fairQuestion");
    m_question->body()->setContentsMargins(16, 10, 16, 10);
    m_question->body()->setSpacing(3);
    m_question->body()->addLayout(words);

    auto* results = new QHBoxLayout;
    results->addWidget(m_shares, 1);
    results->addWidget(m_table, 1);
    auto* lower = new QVBoxLayout;
    lower->setSpacing(Panel::spacing);
    lower->addLayout(results, 1);
    lower->addWidget(m_question);
    auto* body = new QVBoxLayout(this);
    body->setContentsMargins({});
    body->setSpacing(8);
    body->addLayout(controls);
    body->addLayout(lower, 1);
    setFocusProxy(m_table->table());
}

void FairTab::showSample() {
    const OddsSample& sample = m_game.sample();
    m_model->setSample(sample);
    m_shares->showFor(sample.hands(), ExactValues::Shown);
    m_shares->chart().setCaption(caption());
    if (m_game.state() == FairGame::State::Revealed) {
        m_question->setTitle(m_game.outcome());
        m_text->setText(m_game.explanation() + u'\n' + FairnessTest::of(sample.counts, sample.exact).sentence());
    } else {
        m_question->setTitle(tr("Is this deck fair?"));
        m_text->setText(
            tr("It may lack cards, have some twice, or be badly shuffled. Deal until you are sure: the ticks "
               "show what a fair deck gives."));
    }
    emit headerChanged();
}

void FairTab::showState() {
    const bool isRevealed = m_game.state() == FairGame::State::Revealed;
    m_answers->setHidden(isRevealed);
    for (QAction* answer : {m_fair, m_rigged})
        answer->setEnabled(m_game.state() == FairGame::State::Dealing);
    showSample();
    Announcer::say(*this, m_question->accessibleName());
    if (isRevealed)
        Announcer::say(*this, m_text->text());
}

QString FairTab::caption() const {
    return tr("%1 dealt").arg(PokerNumbers::hands(m_game.sample().hands()));
}

} // namespace parlor
