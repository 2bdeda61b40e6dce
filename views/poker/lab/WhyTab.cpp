#include "views/poker/lab/WhyTab.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/Derivation.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/lab/WhatIfModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/poker/PokerControls.h"
#include "views/poker/lab/ExampleHandsView.h"
#include "views/poker/odds/LabControls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include <numeric>

namespace parlor {

WhyTab::WhyTab(ProbabilityLab& lab, const CardPainter& cards)
    : m_lab(lab),
      m_counts(new WhatIfModel(this)),
      m_derivation(new Derivation(this)),
      m_list(makeTable("whyList", tr("Kinds of hand"), m_counts)),
      m_steps(makeTable("whySteps", tr("The count, step by step"), m_derivation)),
      m_examples(new ExampleHandsView(cards)),
      m_panel(new Panel),
      m_count(makeLabel()),
      m_chance(makeLabel({}, Tone::Accent)),
      m_note(makeLabel({}, Tone::Quiet)) {
    m_count->setObjectName("whyCount");
    m_chance->setObjectName("whyChance");
    stretchRows(*m_steps);
    m_steps->setWordWrap(true);
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    m_steps->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->horizontalHeader()->setSectionResizeMode(Derivation::Choice, QHeaderView::Stretch);
    m_steps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_panel->body()->setContentsMargins(16, 10, 16, 10);
    m_panel->body()->setSpacing(5);
    m_panel->body()->addWidget(m_steps, 100);
    for (QLabel* label : {m_count, m_chance, m_note})
        m_panel->body()->addWidget(label);
    m_panel->body()->addStretch(1);
    m_panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addWidget(makeSubjectBox("whySubject", lab));
    left->addWidget(makeList(), 1);
    auto* right = new QVBoxLayout;
    right->addWidget(m_examples, 1);
    right->addWidget(m_panel, 3);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(Panel::spacing);
    row->addLayout(left);
    row->addLayout(right, 1);
    setFocusProxy(m_list);

    shareCategory(*m_list, lab.study());
    connect(&lab.study(), &DealStudy::categoryChanged, this, &WhyTab::showCategory);
    connect(&lab, &ProbabilityLab::subjectChanged, this, &WhyTab::showCategory);
}

LabTab::Header WhyTab::header() const {
    return {tr("Up and Down choose a kind of hand"), tr("Other examples")};
}

LabReport WhyTab::report() const {
    return {m_panel->accessibleName(),
            {tr("%1 · %2 cards").arg(m_sample.deck.describe(), QString::number(m_sample.cardsPerHand)), m_count->text(),
             m_chance->text(), m_note->text()},
            m_derivation,
            {[this](QPainter& painter, const QRectF& area, const Theme&) {
                m_examples->paintHands(painter, {area.topLeft(), QSizeF(area.width(), area.width() / 7)});
            }}};
}

void WhyTab::showEvent(QShowEvent* /*event*/) {
    showCategory();
}

void WhyTab::resizeEvent(QResizeEvent* /*event*/) {
    fitSteps();
}

/// A large window gets letters for the back of the room, and keeps the steps together above their product.
void WhyTab::fitSteps() {
    const bool isLarge = height() > 34 * textUnit() && width() > 50 * textUnit();
    const QFont letters = scaledFont(font(), isLarge ? 1.25 : 1);
    m_steps->setFont(scaledFont(letters, 0.93));
    m_count->setFont(letters);
    m_chance->setFont(strongFont(letters));
    m_steps->setMaximumHeight((2 + 3 * m_derivation->rowCount()) * textUnit());
}

QWidget* WhyTab::makeList() {
    stretchRows(*m_list);
    m_list->horizontalHeader()->hide();
    for (int column = WhatIfModel::Hand + 1; column < WhatIfModel::ColumnCount; ++column)
        m_list->hideColumn(column);
    int widest = 0;
    for (const HandCategory category : DeckSetup{DeckKind::Joker}.categories())
        widest = std::max(widest, m_list->fontMetrics().horizontalAdvance(PokerNames::of(category)));
    m_list->setFixedWidth(widest + 2 * textUnit());
    auto* panel = new Panel;
    panel->body()->setContentsMargins(10, 10, 10, 10);
    panel->body()->addWidget(m_list);
    return panel;
}

HandCategory WhyTab::category() const {
    return std::min(m_lab.study().category(), m_sample.deck.categories().back());
}

void WhyTab::showCategory() {
    if (!isVisible())
        return;
    m_sample = m_lab.exactSample();
    m_counts->compare(m_sample, OddsSample::empty(m_sample.cardsPerHand));
    const bool hasSteps = m_sample.deck.isPlain() && m_sample.cardsPerHand == 5;
    const QList<Derivation::Step> steps = hasSteps ? Derivation::stepsFor(category()) : QList<Derivation::Step>();
    const QString hands = PokerNumbers::hands(m_sample.exact[category()]);
    const QString all = locale().toString(m_sample.exact.total());
    m_derivation->setSteps(steps);
    m_steps->setVisible(hasSteps);
    fitSteps();
    m_panel->setTitle(tr("%1: how many ways?").arg(PokerNames::of(category())),
                      hasSteps ? QString() : m_sample.deck.describe());
    m_count->setText(hasSteps ? tr("%1 = %2, of C(52,5) = %3 in all").arg(Derivation::productOf(steps).text, hands, all)
                              : tr("%1, of %2 in all").arg(hands, all));
    m_chance->setText(chanceInWords());
    m_note->setText(hasSteps ? tr("C(n,k) is the number of ways to choose k things out of n.")
                             : tr("No short formula fits here, so Parlor counts the hands for every set of ranks."));
    showExamples();
    Announcer::say(*this, m_chance->text());
}

void WhyTab::showExamples() {
    const HandSource source{m_lab.newSeed(), m_sample.cardsPerHand, m_sample.deck};
    m_examples->showHands(m_sample.exact[category()] > 0 ? Derivation::examples(source, category(), 2)
                                                         : QList<DealtHand>());
}

QString WhyTab::chanceInWords() const {
    const qint64 ways = m_sample.exact[category()];
    const qint64 all = m_sample.exact.total();
    if (ways == 0)
        return tr("This hand cannot be dealt.");
    const qint64 common = std::gcd(ways, all);
    const double share = m_sample.exact.share(category());
    return tr("The chance is %1/%2, or %3, or %4.")
        .arg(locale().toString(ways / common), locale().toString(all / common),
             PokerNumbers::significantPercent(share, 4), PokerNumbers::odds(share));
}

} // namespace parlor
