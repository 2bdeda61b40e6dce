#include "views/poker/advisor/PracticePanel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/advisor/DrawAdvisor.h"
#include "models/poker/advisor/HoldCell.h"
#include "views/common/controls/Controls.h"
#include "views/poker/PokerControls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace parlor {

PracticePanel::PracticePanel(DrawAdvisor& advisor, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_verdict(makeLabel()),
      m_standing(makeLabel({}, Tone::Quiet)),
      m_focus(fitToTitleLine(makeMenuButton("choosePracticeFocus", {}, makeFocusActions()))) {
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignTop);
    m_standing->setObjectName("practiceStanding");
    m_focus->setAccessibleDescription(tr("Which hands practice deals"));
    m_focus->setToolTip(m_focus->accessibleDescription());
    addTitleWidget(m_focus);
    body()->setContentsMargins(10, 8, 10, 8);
    body()->setSpacing(4);
    body()->addWidget(m_verdict, 1);
    body()->addWidget(m_standing);
    connect(&advisor, &DrawAdvisor::changed, this, &PracticePanel::followAdvisor);
    followAdvisor();
}

QString PracticePanel::verdict() const {
    if (m_advisor.mode() != DrawAdvisor::Mode::Graded) {
        const bool lacksMistakes = m_advisor.focus() == PracticeFocus::OwnMistakes && !m_advisor.knowsMistakes();
        return lacksMistakes ? tr("No mistakes yet, so here is a close decision.")
                             : tr("Keep the cards that pay most on average.");
    }
    const GradedHold& grade = m_advisor.grade();
    if (grade.isBest())
        return tr("Right: it pays %1 on average.").arg(writtenPay(grade.best.expectedPay));
    const QString cost = writtenPay(grade.cost());
    return grade.best.kept.isEmpty()
               ? tr("Drawing five pays %1 more on average.").arg(cost)
               : tr("Holding %1 pays %2 more on average.").arg(PokerNames::symbolsOf(grade.best.kept.cards()), cost);
}

void PracticePanel::showStanding(const Standing& standing) {
    m_standing->setText(
        standing.games == 0
            ? tr("Your results will be kept in Records.")
            : tr("Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.", nullptr, standing.games)
                  .arg(locale().toString(standing.wins), writtenPay(standing.totalScore)));
}

QList<QAction*> PracticePanel::makeFocusActions() {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& text, PracticeFocus focus) {
        QAction* action = group->addAction(makeAction(name, text, {}, this));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, focus] {
            m_advisor.setFocus(focus);
            emit focusChosen();
        });
    };
    add("dealAnyHand", tr("Any hand"), PracticeFocus::AnyHand);
    add("dealCloseDecisions", tr("Close decisions"), PracticeFocus::CloseDecisions);
    add("dealOwnMistakes", tr("Like my mistakes"), PracticeFocus::OwnMistakes);
    return group->actions();
}

void PracticePanel::followAdvisor() {
    if (!m_advisor.isPractising())
        return;
    const bool isGraded = m_advisor.mode() == DrawAdvisor::Mode::Graded;
    const qsizetype number = m_advisor.round().hands.size() + (isGraded ? 0 : 1);
    setTitle(m_advisor.isSecondTry() ? tr("Second try") : tr("Hand %1 of %2").arg(number).arg(PracticeRound::length));
    QAction* chosen = m_focus->menu()->actions().at(static_cast<int>(m_advisor.focus()));
    chosen->setChecked(true);
    m_focus->setText(chosen->text());
    m_verdict->setForegroundRole(roleOf(!isGraded                    ? Tone::Normal
                                        : m_advisor.grade().isBest() ? Tone::Good
                                                                     : Tone::Bad));
    m_verdict->setText(verdict());
}

} // namespace parlor
