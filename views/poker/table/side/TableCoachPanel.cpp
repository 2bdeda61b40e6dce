#include "views/poker/table/side/TableCoachPanel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/draw/DrawOutcomes.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/side/TableCoachWords.h"

#include <QGridLayout>

namespace parlor {

TableCoachPanel::Lines::Lines(const QString& name) : m_grid(new QGridLayout(this)) {
    setObjectName(name);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(3);
    m_grid->setHorizontalSpacing(6);
    m_grid->setColumnStretch(0, 1);
}

void TableCoachPanel::Lines::showLines(const QList<Line>& lines) {
    for (int row = static_cast<int>(m_labels.size()); row < lines.size(); ++row) {
        const auto [words, number] = m_labels.emplace_back(new ElidedLabel, new QLabel);
        m_grid->addWidget(words, row, 0);
        m_grid->addWidget(number, row, 1, Qt::AlignRight);
    }
    for (int row = 0; row < m_labels.size(); ++row) {
        const auto [words, number] = m_labels[row];
        words->setText(lines.value(row).first);
        number->setText(lines.value(row).second);
        words->setVisible(row < lines.size());
        number->setVisible(row < lines.size());
    }
    setVisible(!lines.isEmpty());
}

TableCoachPanel::TableCoachPanel(QWidget* parent)
    : Panel({}, parent),
      m_facts(new Lines("coachFacts")),
      m_remark(makeLabel()),
      m_adviceTitle(makeLabel(tr("Expert would"))),
      m_advice(new Lines("coachAdvice")),
      m_reason(makeLabel({}, Tone::Quiet)) {
    setObjectName("coachPanel");
    m_remark->setObjectName("coachRemark");
    m_reason->setObjectName("coachReason");
    m_adviceTitle->setFont(strongFont(font()));
    m_adviceTitle->setContentsMargins(0, 4, 0, 0);
    body()->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_facts, m_remark, m_adviceTitle, m_advice, m_reason})
        body()->addWidget(widget);
}

void TableCoachPanel::showGame(const TableGame& game, CardSet marked, bool isBrief) {
    const SeatView view = game.view();
    QList<Line> facts;
    QString remark;
    if (const std::optional<TableAdvice> advice = game.advice(marked)) {
        const Line chance{tr("Chance to win"), PokerNumbers::percent(advice->chance, 0)};
        if (view.awaitsDraw()) {
            setTitle(marked.size() == 0 ? tr("If you stand pat") : tr("If you draw %n", nullptr, marked.size()));
            facts = isBrief ? QList<Line>() : outcomesOf(view, marked);
        } else {
            setTitle(tr("Pot odds"));
            facts = potOddsOf(view);
        }
        facts.append(chance);
        showAdvice(view, *advice);
    } else if (const std::optional<CostlyDecision> costliest = game.costliestDecision()) {
        setTitle(tr("What cost most"));
        remark = TableCoachWords::cost(*costliest);
        Announcer::say(*this, remark);
        showAdvice(costliest->view, costliest->advice);
    } else {
        setTitle(tr("Coach"));
        remark = view.table.phase == TableState::Over ? tr("The Coach finds no costly decision in this hand.")
                                                      : tr("The odds appear here on your turn.");
        showAdvice(view, {});
    }
    m_facts->showLines(facts);
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
}

void TableCoachPanel::showAdvice(const SeatView& view, const TableAdvice& advice) {
    QList<Line> moves;
    for (const auto& [move, chance] : advice.moves) {
        const QString share = advice.moves.size() > 1 ? PokerNumbers::percent(chance, 0) : QString();
        moves.append({TableWords::advice(view, move), share});
    }
    m_adviceTitle->setVisible(!moves.isEmpty());
    m_advice->showLines(moves);
    const QString reason = TableCoachWords::reason(view, advice);
    if (!reason.isEmpty() && reason != m_reason->text())
        Announcer::say(*this, tr("Expert would: %1. %2").arg(moves.first().first, reason));
    m_reason->setText(reason);
    m_reason->setVisible(!reason.isEmpty());
}

QList<TableCoachPanel::Line> TableCoachPanel::outcomesOf(const SeatView& view, CardSet marked) {
    CardSet kept;
    for (const Card card : view.cards) {
        if (!marked.contains(card))
            kept.add(card);
    }
    const CategoryCounts counts = DrawOutcomes::categoriesOf(kept, marked);
    QList<Line> lines;
    for (const HandCategory category : handCategories) {
        if (const double share = counts.share(category); share > 0)
            lines.prepend({PokerNames::of(category), share < 0.01 ? PokerNumbers::significantPercent(share, 2)
                                                                  : PokerNumbers::percent(share, 1)});
    }
    return lines;
}

QList<TableCoachPanel::Line> TableCoachPanel::potOddsOf(const SeatView& view) {
    const int owed = view.table.owed(view.seat);
    if (owed == 0)
        return {{tr("Staying in costs"), TableWords::chips(0)}};
    const int pot = view.table.potAfterCall();
    return {{tr("A call costs"), TableWords::chips(owed)},
            {tr("It can win"), TableWords::chips(pot - owed)},
            {tr("Chance needed"), PokerNumbers::percent(static_cast<double>(owed) / pot, 1)}};
}

} // namespace parlor
