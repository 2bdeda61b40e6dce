#include "views/poker/lab/RigDialog.h"

#include "models/poker/lab/FairGame.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/poker/DeckPicker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace parlor {

RigDialog::RigDialog(const CardPainter& cards, QWidget* parent)
    : QDialog(parent), m_deck(new DeckPicker(cards)), m_summary(makeLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rig the deck"));
    auto* removes = new QRadioButton(tr("Take cards out"));
    auto* doubles = new QRadioButton(tr("Put cards in twice"));
    doubles->setObjectName("rigDoubles");
    removes->setChecked(true);
    auto* shuffle = new QComboBox;
    shuffle->setObjectName("rigShuffle");
    shuffle->setAccessibleName(tr("The shuffle"));
    shuffle->addItem(tr("A thorough shuffle"));
    for (int riffles = 1; riffles <= Rig::mostRiffles; ++riffles)
        shuffle->addItem(tr("A lazy shuffle: %n riffle(s)", nullptr, riffles));
    m_deck->setObjectName("rigDeck");
    m_deck->setMinimumSize(34 * textUnit(), 12 * textUnit());
    m_summary->setObjectName("rigSummary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_accept = buttons->addButton(tr("Use this deck"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("useRig");
    m_accept->setDefault(true);
    setPrimary(*m_accept);

    auto* choices = new QHBoxLayout;
    choices->addWidget(removes);
    choices->addWidget(doubles);
    choices->addStretch();
    choices->addWidget(shuffle);
    auto* body = new QVBoxLayout(this);
    body->setSpacing(10);
    body->addWidget(makeLabel(tr("Do not let the class see this. You may also leave the deck as it is."), Tone::Quiet));
    body->addLayout(choices);
    body->addWidget(m_deck, 1);
    body->addWidget(m_summary);
    body->addWidget(buttons);
    m_deck->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(shuffle, &QComboBox::currentIndexChanged, this, [this](int riffles) { m_rig.riffles = riffles; });
    connect(m_deck, &DeckPicker::cardPicked, this, [this, removes](Card card) {
        if (removes->isChecked())
            pick(card, m_rig.removed, m_rig.doubled);
        else
            pick(card, m_rig.doubled, m_rig.removed);
    });
    showRig();
}

bool RigDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

void RigDialog::pick(Card card, CardSet& wanted, CardSet& other) {
    other.remove(card);
    if (wanted.contains(card))
        wanted.remove(card);
    else
        wanted.add(card);
    showRig();
}

void RigDialog::showRig() {
    m_deck->setGroups({{m_rig.removed, DeckPicker::Look::Gone, tr("Taken out")},
                       {m_rig.doubled, DeckPicker::Look::Picked, tr("In twice"), QStringLiteral("×2")}});
    const Status possible = FairGame::check(m_rig);
    m_summary->setText(possible ? tr("The deck has %1 cards.").arg(m_rig.cardCount()) : possible.error());
    m_summary->setForegroundRole(roleOf(possible ? Tone::Normal : Tone::Bad));
    m_accept->setEnabled(static_cast<bool>(possible));
}

} // namespace parlor
