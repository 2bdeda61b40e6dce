#include "app/games/PokerStudyWiring.h"

#include "app/games/PokerCards.h"
#include "views/common/Dialogs.h"
#include "views/common/sound/Cues.h"
#include "views/poker/advisor/AdvisorPage.h"
#include "views/poker/advisor/PracticeRecords.h"
#include "views/poker/odds/OddsPage.h"
#include "views/poker/odds/SharesPanel.h"

namespace parlor {

QList<PageEntry> PokerStudyWiring::pages() {
    using enum PageEntry::Section;
    return {
        {"odds", Study, tr("Poker odds"), [this](QWidget& window) { return createOddsPage(window); }},
        {"advisor", Study, tr("Draw advisor"), [this](QWidget& window) { return createAdvisorPage(window); }, true}};
}

QList<GameStory> PokerStudyWiring::stories() {
    return {PracticeRecords::story()};
}

QList<RecordsTabEntry> PokerStudyWiring::recordsTabs() {
    return {{tr("Draw practice"), [this](Page&) { return PracticeRecords::tab(records()); }, true}};
}

void PokerStudyWiring::collectTypedText() {
    // A cell's editor hands over its text as it loses the focus.
    if (QWidget* focused = m_oddsPage ? m_oddsPage->focusWidget() : nullptr)
        focused->clearFocus();
}

void PokerStudyWiring::whenSafeToQuit(const std::function<void()>& then) {
    if (!m_lab || m_lab->study().files().state() != HandFileJob::State::Saving) {
        then();
        return;
    }
    emit pageWanted("odds");
    askToChoose(m_oddsPage, tr("The hand log is still being saved."), {},
                {{"stopSaving", tr("&Stop saving"), QMessageBox::DestructiveRole, [this, then] {
                      m_lab->study().files().cancel();
                      then();
                  }}});
}

void PokerStudyWiring::createLab() {
    ProbabilityLab* lab = &m_lab.emplace([this] { return profile().nextSeed(); });
    connect(lab, &ProbabilityLab::noticed, this, &Wiring::noticed);
    connect(lab, &ProbabilityLab::failed, this, &Wiring::failed);
    if (const Result<std::optional<TallySheet>> saved = m_storedTallies.load(); !saved)
        emit failed(tr("The class's tallies could not be read. A copy of them is kept in the records."));
    else if (*saved)
        lab->tallies().setSheet(**saved);
    connect(&lab->tallies(), &ClassTallies::sheetChanged, this,
            [this] { m_storedTallies.save(m_lab->tallies().sheet()); });
}

Page* PokerStudyWiring::createOddsPage(QWidget& window) {
    static constexpr Setting<bool> logScale{"poker/logScale", true};
    if (!m_lab)
        createLab();
    auto* page = new OddsPage(*m_lab, cardPainterOf(window, settings()));
    page->shares().setLogWhenLarge(settings().get(logScale));
    connect(&page->shares(), &SharesPanel::logWhenLargeChosen, this,
            [this](bool isOn) { settings().set(logScale, isOn); });
    m_oddsPage = page;
    return page;
}

void PokerStudyWiring::createAdvisor() {
    m_storedAdvisor.setOwner(person());
    const SavedAdvisor saved = m_storedAdvisor.loadIfSound().value_or(SavedAdvisor());
    DrawAdvisor* advisor =
        &m_advisor.emplace(profile().nextSeed(), saved.payTable, [this] { return latestPractice(); });
    advisor->restore(saved);
    const auto save = [this] {
        const bool isAsking = m_advisor->mode() == DrawAdvisor::Mode::Asking;
        m_storedAdvisor.save(m_advisor->save(), isAsking ? Progress::UnderWay : Progress::AtRest);
    };
    save();
    connect(advisor, &DrawAdvisor::changed, this, save);
    connect(advisor, &DrawAdvisor::graded, this, &PokerStudyWiring::recordPractice);
    connect(&advisor->study(), &PayTableStudy::failed, this, &Wiring::failed);
}

Page* PokerStudyWiring::createAdvisorPage(QWidget& window) {
    if (!m_advisor)
        createAdvisor();
    auto* page = new AdvisorPage(*m_advisor, cardPainterOf(window, settings()));
    const auto showStanding = [this, page] {
        if (m_advisor->isPractising())
            page->showStanding(records().standing(profile().person(), DrawAdvisor::recordKind, m_advisor->variant()));
    };
    showStanding();
    connect(&*m_advisor, &DrawAdvisor::heldChanged, page, [page] { playSound(*page, Sound::Card); });
    connect(&*m_advisor, &DrawAdvisor::graded, page,
            [page](const GradedHold& grade) { playSound(*page, grade.isBest() ? Sound::Win : Sound::Loss); });
    connect(&*m_advisor, &DrawAdvisor::changed, page, showStanding);
    connect(&records(), &Records::gameAdded, page, showStanding);
    connect(&records(), &Records::playersChanged, page, showStanding);
    return page;
}

QList<GameRecord> PokerStudyWiring::latestPractice() const {
    constexpr int hands = 300;
    return records().gamesOf(person(), DrawAdvisor::recordKind, hands);
}

void PokerStudyWiring::recordPractice(const GradedHold& grade) {
    const PlayerResult result{profile().person(), grade.isBest() ? Outcome::Win : Outcome::Loss, grade.cost()};
    m_storedAdvisor.record({DrawAdvisor::recordKind, m_advisor->variant(), {result}, grade.toString()},
                           grade.hand.toString());
}

} // namespace parlor
