#include "views/poker/lab/WhatIfTab.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/poker/lab/WhatIfModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/DeckPicker.h"
#include "views/poker/odds/LabControls.h"
#include "views/poker/odds/OddsTablePanel.h"
#include "views/poker/odds/SharesPanel.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace parlor {

WhatIfTab::WhatIfTab(ProbabilityLab& lab, const CardPainter& cards)
    : m_whatIf(lab.whatIf()),
      m_model(new WhatIfModel(this)),
      m_kind(new QComboBox),
      m_cards(makeCardsBox("whatIfCards", 5)),
      m_picksKnown(new QRadioButton(tr("In the hand"))),
      m_picksDead(new QRadioButton(tr("Gone"))),
      m_known(new QLineEdit),
      m_dead(new QLineEdit),
      m_deck(new DeckPicker(cards)),
      m_fault(makeLabel({}, Tone::Bad)),
      m_table(new OddsTablePanel("whatIfTable", m_model,
                                 {WhatIfModel::StandardDealt, WhatIfModel::Count, WhatIfModel::Dealt})),
      m_shares(new SharesPanel("whatIfBars", m_table->table()->selectionModel(),
                               {WhatIfModel::Hand, WhatIfModel::Dealt, WhatIfModel::Exact, WhatIfModel::StandardDealt,
                                WhatIfModel::StandardExact})),
      m_clear(makeAction("clearWhatIf", tr("Put all cards back"), Qt::Key_F5, this)) {
    m_deck->setObjectName("whatIfDeck");
    m_fault->setObjectName("whatIfFault");
    m_shares->showFor(WhatIf::handsDealt, ExactValues::Shown);
    auto* picking = new Panel;
    picking->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picking->body()->setContentsMargins(10, 10, 10, 10);
    picking->body()->setSpacing(4);
    picking->body()->addWidget(m_deck, 1);
    picking->body()->addWidget(m_fault);
    auto* upper = new QHBoxLayout;
    upper->setSpacing(Panel::spacing);
    upper->addWidget(picking, 1);
    upper->addWidget(m_shares, 1);
    auto* body = new QVBoxLayout(this);
    body->setContentsMargins({});
    body->setSpacing(8);
    body->addLayout(makeControls());
    body->addLayout(upper, 3);
    body->addSpacing(Panel::spacing - 8);
    body->addWidget(m_table, 4);
    setFocusProxy(m_deck);
    shareCategory(*m_table->table(), lab.study());

    connect(&m_whatIf, &WhatIf::questionChanged, this, &WhatIfTab::showQuestion);
    connect(&m_whatIf, &WhatIf::samplesChanged, this, &WhatIfTab::showSamples);
    connect(m_clear, &QAction::triggered, this,
            [this] { m_whatIf.ask({m_whatIf.question().kind, m_whatIf.question().cardsPerHand}); });
    connect(m_deck, &DeckPicker::cardPicked, this, [this](Card card) {
        // The cause of a refusal is already shown under the deck.
        if (!m_whatIf.pick(card, m_picksKnown->isChecked() ? WhatIf::Place::Hand : WhatIf::Place::Gone))
            Announcer::say(*this, m_whatIf.fault());
    });
    showQuestion();
    showSamples();
}

LabTab::Header WhatIfTab::header() const {
    return {tr("%1 · F5 puts all cards back").arg(caption()), tr("Deal again")};
}

void WhatIfTab::runMainCommand() {
    m_whatIf.dealAgain();
}

LabReport WhatIfTab::report() const {
    const OddsSample& sample = m_whatIf.sample();
    return {tr("What if"),
            {caption(), tr("%1 · %2 cards").arg(sample.deck.describe(), QString::number(sample.cardsPerHand))},
            m_model,
            {figureOf(m_shares->chart())}};
}

QList<QAction*> WhatIfTab::commands(Page::Menu menu) const {
    return menu == Page::Menu::Game ? QList<QAction*>{m_clear} : QList<QAction*>();
}

void WhatIfTab::showEvent(QShowEvent* /*event*/) {
    if (!m_whatIf.sample().seed)
        m_whatIf.dealAgain();
}

QLayout* WhatIfTab::makeControls() {
    m_kind->setObjectName("whatIfKind");
    m_kind->setAccessibleName(tr("The deck"));
    for (int kind = 0; kind < DeckSetup::keys().size(); ++kind)
        m_kind->addItem(DeckSetup::nameOf(static_cast<DeckKind>(kind)));
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_kind);
    row->addWidget(m_cards);
    for (const auto& [picks, field, name] :
         {std::tuple(m_picksKnown, m_known, "known"), std::tuple(m_picksDead, m_dead, "dead")}) {
        picks->setObjectName(QString(name) + "Picks");
        picks->setToolTip(tr("Where the cards go that you pick from the deck"));
        field->setObjectName(QString(name) + "Cards");
        field->setAccessibleName(picks->text());
        field->setMaxLength(1000);
        row->addSpacing(4);
        row->addWidget(picks);
        row->addWidget(field, 1);
        connect(field, &QLineEdit::textEdited, this, &WhatIfTab::ask);
    }
    m_picksKnown->setChecked(true);
    connect(m_kind, &QComboBox::activated, this, [this](int kind) { m_whatIf.setKind(static_cast<DeckKind>(kind)); });
    connect(m_cards, &QComboBox::activated, this, &WhatIfTab::ask);
    return row;
}

void WhatIfTab::ask() {
    m_whatIf.ask({m_whatIf.question().kind, m_cards->currentData().toInt(), m_known->text(), m_dead->text()});
}

void WhatIfTab::showQuestion() {
    const WhatIf::Question& question = m_whatIf.question();
    const DeckSetup deck{question.kind};
    m_kind->setCurrentIndex(static_cast<int>(question.kind));
    m_cards->setCurrentIndex(m_cards->findData(question.cardsPerHand));
    m_cards->setEnabled(!deck.hasWildCards());
    for (const auto& [field, text] : {std::pair(m_known, question.known), std::pair(m_dead, question.dead)}) {
        if (field->text() != text)
            field->setText(text);
    }
    CardSet absent;
    for (int index = 0; index < Card::count; ++index) {
        if (!deck.has(Card::fromIndex(index)))
            absent.add(Card::fromIndex(index));
    }
    const auto typed = [](const QString& text, CardSet lastSound) {
        const Result<CardList> cards = CardText::read(text);
        return cards ? CardSet(*cards) : lastSound;
    };
    m_deck->setGroups(
        {{typed(question.known, m_whatIf.sample().deck.known), DeckPicker::Look::Picked, m_picksKnown->text()},
         {typed(question.dead, m_whatIf.sample().deck.dead), DeckPicker::Look::Gone, m_picksDead->text()},
         {absent, DeckPicker::Look::Absent, tr("Not in this deck")}});
    m_fault->setText(m_whatIf.fault());
    m_fault->setHidden(m_fault->text().isEmpty());
    // Dimmed, as they answer an earlier question.
    m_table->setEnabled(m_fault->isHidden());
}

void WhatIfTab::showSamples() {
    const OddsSample& sample = m_whatIf.sample();
    m_model->compare(sample, m_whatIf.standard());
    m_shares->chart().setCaption(sample.deck.describe() + QStringLiteral(" · ") + caption());
    emit headerChanged();
}

QString WhatIfTab::caption() const {
    const OddsSample& sample = m_whatIf.sample();
    return tr("%1 dealt · seed %2").arg(PokerNumbers::hands(sample.hands()), QString::number(sample.seed.value_or(0)));
}

} // namespace parlor
