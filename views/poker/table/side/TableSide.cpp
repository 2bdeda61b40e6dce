#include "views/poker/table/side/TableSide.h"

#include "models/poker/PokerNames.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/side/FirstHandPanel.h"
#include "views/poker/table/side/PlacesPanel.h"
#include "views/poker/table/side/RankingsPanel.h"
#include "views/poker/table/side/TableCoachPanel.h"
#include "views/poker/table/side/TableLogList.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace parlor {

TableSide::TableSide(TableGame& game, const CardPainter& cards)
    : m_game(game),
      m_showRankings(makeAction("rankings", tr("Hand ran&kings"), Qt::Key_K, this)),
      m_explain(makeAction("explainHand", tr("E&xplain the hand"), Qt::Key_E, this)),
      m_askShark(makeAction("sharkNotes", tr("What the Shark has no&ticed"), Qt::Key_N, this)),
      m_lesson(new FirstHandPanel(m_explain)),
      m_places(new PlacesPanel),
      m_coach(new TableCoachPanel),
      m_rankings(new RankingsPanel(cards, m_showRankings)),
      m_log(new TableLogList(*this)),
      m_sharkButton(makeButton(m_askShark)),
      m_logPanel(buildLogPanel()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    for (Panel* panel : std::initializer_list<Panel*>{m_lesson, m_places, m_coach})
        layout->addWidget(panel);
    layout->addWidget(m_logPanel, 1);
    layout->addWidget(m_rankings, 1);
    layout->addStretch();

    m_showRankings->setCheckable(true);
    m_showRankings->setIconText(tr("Rankings"));
    connect(m_showRankings, &QAction::toggled, this, [this] {
        showGame(m_marked);
        Announcer::say(*m_rankings,
                       tr("The rankings are open. You hold: %1").arg(PokerNames::of(m_game.view().value())));
    });
    m_explain->setCheckable(true);
    connect(m_explain, &QAction::triggered, &game, &TableGame::setExplaining);
    m_askShark->setIconText(tr("Ask the Shark"));
    connect(m_askShark, &QAction::triggered, this, &TableSide::sharkNotesWanted);
}

void TableSide::setPersonBadge(Badge badge) {
    m_places->setPersonBadge(badge);
    showGame(m_marked);
}

void TableSide::sweep() {
    m_log->clear();
}

void TableSide::showGame(CardSet marked) {
    const SeatView view = m_game.view();
    const std::optional<TournamentResult>& result = m_game.result();
    const bool ranks = m_showRankings->isChecked();
    const bool explains = m_game.record().explained && !ranks && !result;
    const bool coaches = m_game.isCoaching() && !ranks && !result;
    m_marked = marked;
    m_explain->setChecked(m_game.record().explained);
    m_askShark->setEnabled(m_game.setup().level == DrawOpponent::Shark);
    m_log->extendTo(TableWords::log(view, m_game.record()));

    const auto reveal = [this](QWidget* widget, bool isWanted) {
        // The keys go back to the table, and not to whatever comes next.
        if (!isWanted && widget->isAncestorOf(QApplication::focusWidget()))
            parentWidget()->setFocus();
        widget->setVisible(isWanted);
    };
    reveal(m_rankings, ranks);
    reveal(m_lesson, explains);
    reveal(m_coach, coaches);
    reveal(m_places, result && !ranks);
    reveal(m_logPanel, !ranks && !(explains && coaches));
    reveal(m_sharkButton, m_askShark->isEnabled() && view.table.phase == TableState::Over);
    if (ranks)
        m_rankings->showHand(view.cards);
    if (explains)
        m_lesson->showView(view);
    if (coaches)
        m_coach->showGame(m_game, marked, explains);
    if (result)
        m_places->showResult(*result);
}

Panel* TableSide::buildLogPanel() {
    m_log->setAccessibleName(tr("This hand"));
    auto* panel = new Panel(tr("This hand"));
    panel->addTitleWidget(fitToTitleLine(makeButton(m_showRankings)));
    panel->body()->setSpacing(6);
    panel->body()->addWidget(m_log, 1);
    panel->body()->addWidget(m_sharkButton);
    return panel;
}

} // namespace parlor
