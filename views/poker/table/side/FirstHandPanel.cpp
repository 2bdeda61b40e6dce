#include "views/poker/table/side/FirstHandPanel.h"

#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/table/TableWords.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

FirstHandPanel::FirstHandPanel(QAction* explain) : m_text(makeLabel()) {
    setObjectName("firstHand");
    m_text->setObjectName("firstHandText");
    QAction* skip = makeAction("skipFirstHand", tr("Skip"), {}, this);
    skip->setToolTip(tr("Stop explaining (E)"));
    connect(skip, &QAction::triggered, explain, &QAction::trigger);
    addTitleWidget(fitToTitleLine(makeButton(skip)));
    body()->setSpacing(6);
    body()->addWidget(m_text);
}

void FirstHandPanel::showView(const SeatView& view) {
    const auto [title, text] = lessonFor(view);
    setTitle(title);
    if (text != m_text->text())
        Announcer::say(*this, text);
    m_text->setText(text);
}

std::pair<QString, QString> FirstHandPanel::lessonFor(const SeatView& view) {
    const TableState& table = view.table;
    if (view.own().folded)
        return {tr("Folding"), tr("You are out of this hand and lose only what you put in. Stay to the end of the next "
                                  "one to see the showdown.")};
    switch (table.phase) {
    case TableState::FirstBetting:
        return {tr("The blinds"), tr("Two players must put in %1 and %2, the blinds, so that there is a pot to win. On "
                                     "your turn, call to match the bet, raise it, or fold to give up.")
                                      .arg(TableWords::chips(table.smallBet / 2), TableWords::chips(table.smallBet))};
    case TableState::Drawing:
        return {tr("The draw"), tr("Once, you may swap any of your cards. Keep those of the same rank, click the "
                                   "others, and draw. To keep all five, stand pat.")};
    case TableState::LastBetting:
        return {tr("Last bets"), tr("Bets are now twice as large. If nobody has bet, you can check, which is free. K "
                                    "shows how good your hand is.")};
    case TableState::Over: break;
    }
    if (table.playersIn() == 1)
        return {tr("The pot"), tr("Everyone else folded, so the pot is yours and nobody sees your cards.")};
    return {tr("Showdown"), tr("The players who are left show their cards, and the best hand takes the pot. A beaten "
                               "hand need not be shown. That is the whole game!")};
}

} // namespace parlor
