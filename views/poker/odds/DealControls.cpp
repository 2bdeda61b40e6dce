#include "views/poker/odds/DealControls.h"

#include "views/common/controls/Controls.h"
#include "views/poker/odds/LabControls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace parlor {

DealControls::DealControls(const DealOrder& order, const QList<QAction*>& more, QWidget* parent)
    : QWidget(parent),
      m_cards(makeCardsBox("cardsPerHand", order.cardsPerHand)),
      m_hands(
          makeCountBox({100, 1000, 50'000, 5'000'000, 1'000'000'000, HandDealer::maxHands}, order.hands.value_or(1))),
      m_pace(new QComboBox),
      m_seed(new QLineEdit),
      m_progress(new QProgressBar) {
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    m_pace->setObjectName("pace");
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->addItems({tr("Step by step"), tr("10 a second"), tr("1,000 a second"), tr("Flat out")});
    m_hands->setMinimumWidth(14 * digitWidth);
    m_hands->addItem(tr("Until stopped"));
    if (!order.hands)
        m_hands->setCurrentIndex(m_hands->count() - 1);
    m_seed->setText(order.seed ? QString::number(*order.seed) : QString());
    m_seed->setPlaceholderText(tr("New"));
    m_seed->setToolTip(tr("The same seed always deals the same hands."));
    m_seed->setMaximumWidth(12 * digitWidth);
    m_progress->setObjectName("dealProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 1000);
    m_progress->setFixedHeight(4);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_cards);
    row->addWidget(m_pace);
    m_handsLabel = addLabelledField(*row, m_hands, "hands", tr("Hands"));
    for (QAction* action : more) {
        m_moreButtons.append(makeButton(action));
        row->addWidget(m_moreButtons.back());
    }
    addLabelledField(*row, m_seed, "seed", tr("Seed"));
    row->addStretch();
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    lines->addLayout(row);
    lines->addWidget(m_progress);
    showProgress(std::nullopt);

    connect(m_cards, &QComboBox::activated, this, &DealControls::cardsChosen);
    connect(m_hands, &QComboBox::currentTextChanged, this, &DealControls::orderEdited);
    connect(m_seed, &QLineEdit::textEdited, this, &DealControls::orderEdited);
    connect(m_pace, &QComboBox::activated, this,
            [this](int place) { emit paceChosen(static_cast<LiveDeal::Pace>(place)); });
}

Result<DealOrder> DealControls::typedOrder() const {
    const auto seed = DealOrder::readSeed(m_seed->text());
    if (!seed)
        return seed.failure();
    DealOrder wanted{m_cards->currentData().toInt(), std::nullopt, *seed};
    if (m_hands->findText(m_hands->currentText(), Qt::MatchFixedString) == m_hands->count() - 1)
        return wanted;
    const Result<qint64> hands = DealOrder::readHands(m_hands->currentText());
    if (hands)
        wanted.hands = *hands;
    else if (!m_hands->isHidden())
        return hands.failure();
    return wanted;
}

void DealControls::showPace(LiveDeal::Pace pace) {
    const bool isStepping = pace == LiveDeal::Pace::OneAtATime;
    m_pace->setCurrentIndex(static_cast<int>(pace));
    m_handsLabel->setHidden(isStepping);
    m_hands->setHidden(isStepping);
    for (QWidget* button : m_moreButtons)
        button->setVisible(isStepping);
}

void DealControls::showProgress(std::optional<double> fraction) {
    m_progress->setVisible(fraction.has_value());
    m_progress->setValue(qRound(fraction.value_or(0) * m_progress->maximum()));
}

} // namespace parlor
