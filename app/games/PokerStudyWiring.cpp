#include "app/games/PokerStudyWiring.h"

#include "app/Profile.h"
#include "models/poker/CardText.h"
#include "models/poker/draw/DrawAdvisor.h"
#include "views/poker/CardPainter.h"
#include "views/poker/advisor/AdvisorPage.h"
#include "views/poker/odds/OddsFiles.h"
#include "views/poker/odds/OddsPage.h"

#include <QAction>

namespace parlor {

namespace {

constexpr auto drawPracticeKey = "draw-practice";

} // namespace

Page* PokerStudyWiring::createPage(const QString& key) {
    return key == "odds" ? createOddsPage() : createAdvisorPage();
}

bool PokerStudyWiring::mayClose(const std::function<void()>& closeAgain) {
    if (!m_oddsFiles || !m_oddsFiles->isSavingLog())
        return true;
    emit pageWanted("odds");
    m_oddsFiles->offerToStopSaving(closeAgain);
    return false;
}

Page* PokerStudyWiring::createOddsPage() {
    auto* page = new OddsPage(*new LiveDeal(this), cardPainter(), [this] { return profile().nextSeed(); });
    remember(page->logScaleAction(), "poker/logScale");
    m_oddsFiles = &page->files();
    return page;
}

Page* PokerStudyWiring::createAdvisorPage() {
    DrawAdvisor* advisor = restoreAdvisor();
    auto* page = new AdvisorPage(*advisor, cardPainter());
    const auto showStanding = [this, page, advisor] {
        if (advisor->mode() != DrawAdvisor::Mode::Advising)
            page->showStanding(
                profile().records().standing(profile().person(), drawPracticeKey, advisor->payTable().name()));
    };
    showStanding();
    connect(advisor, &DrawAdvisor::changed, page, showStanding);
    connect(&profile().records(), &Records::changed, page, showStanding);
    connect(advisor, &DrawAdvisor::graded, this,
            [this, advisor](const GradedHold& grade) { recordPractice(grade, advisor->payTable().name()); });
    return page;
}

DrawAdvisor* PokerStudyWiring::restoreAdvisor() {
    QSettings& settings = profile().settings();
    const Result<PayTable> payTable = PayTable::fromName(settings.value("poker/payTable").toString());
    auto* advisor = new DrawAdvisor(profile().nextSeed(), payTable ? *payTable : PayTable(), this);
    const bool isPractising = settings.value("poker/practice").toBool();
    advisor->setPractising(isPractising);
    const QString hand = settings.value("poker/advisorHand").toString();
    if (const Result<CardList> cards = CardText::read(hand); cards && cards->size() == PokerHand::fullSize)
        isPractising ? advisor->ask(PokerHand(hand)) : advisor->advise(PokerHand(hand));

    const auto save = [&settings, advisor] {
        settings.setValue("poker/payTable", advisor->payTable().name());
        settings.setValue("poker/practice", advisor->mode() != DrawAdvisor::Mode::Advising);
        // A hand whose answer has been shown must not be asked again.
        const bool isGraded = advisor->mode() == DrawAdvisor::Mode::Graded;
        settings.setValue("poker/advisorHand", isGraded ? QString() : advisor->hand().toString());
    };
    save();
    connect(advisor, &DrawAdvisor::changed, this, save);
    return advisor;
}

void PokerStudyWiring::recordPractice(const GradedHold& grade, const QString& payTable) {
    const PlayerResult result{profile().person(), grade.isBest() ? Outcome::Win : Outcome::Loss, grade.cost()};
    const QString detail = (grade.hand.toString() + " / " + grade.chosen.kept.toString()).trimmed();
    profile().records().add({drawPracticeKey, payTable, {result}, detail});
}

const CardPainter& PokerStudyWiring::cardPainter() {
    if (!m_cardPainter) {
        m_cardPainter = new CardPainter(this);
        remember(m_cardPainter->fourColoursAction(), "poker/fourColours");
    }
    return *m_cardPainter;
}

void PokerStudyWiring::remember(QAction* action, const QString& key) {
    action->setChecked(profile().settings().value(key, action->isChecked()).toBool());
    connect(action, &QAction::toggled, this, [this, key](bool isOn) { profile().settings().setValue(key, isOn); });
}

} // namespace parlor
