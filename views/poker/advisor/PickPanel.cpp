#include "views/poker/advisor/PickPanel.h"

#include "models/poker/advisor/DrawAdvisor.h"
#include "views/poker/CardPainter.h"
#include "views/poker/DeckPicker.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace parlor {

namespace {

QIcon jokerIcon() {
    QPixmap picture(80, 112);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    CardPainter::paintJoker(painter, picture.rect());
    painter.end();
    return picture;
}

} // namespace

PickPanel::PickPanel(DrawAdvisor& advisor, const CardPainter& cards, const QAbstractItemView& hand, QWidget* parent)
    : Panel({}, parent), m_advisor(advisor), m_deck(new DeckPicker(cards)), m_joker(new QPushButton) {
    m_deck->setObjectName("deck");
    m_deck->setAccessibleName(tr("The deck; tick five cards"));
    m_deck->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_joker->setObjectName("joker");
    m_joker->setAccessibleName(tr("Joker"));
    m_joker->setToolTip(tr("Joker"));
    m_joker->setIcon(jokerIcon());
    m_joker->setIconSize({20, 28});
    m_joker->setFixedSize(30, 38);
    m_joker->setCheckable(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_deck, 1);
    row->addWidget(m_joker, 0, Qt::AlignVCenter);
    body()->setContentsMargins(10, 8, 10, 8);
    body()->setSpacing(0);
    body()->addLayout(row, 1);

    const auto pick = [this, &hand](Card card) { m_advisor.pick(card, std::max(0, hand.currentIndex().column())); };
    connect(m_deck, &DeckPicker::cardPicked, this, pick);
    connect(m_joker, &QPushButton::clicked, this, [pick] { pick(jokerCard); });
    connect(&advisor, &DrawAdvisor::changed, this, &PickPanel::followAdvisor);
    followAdvisor();
}

void PickPanel::followAdvisor() {
    m_deck->setGroups({{m_advisor.hand().toSet()}});
    m_joker->setVisible(m_advisor.game().wild == VideoPoker::Wild::Joker);
    m_joker->setChecked(m_advisor.hand().contains(jokerCard));
}

} // namespace parlor
