#include "views/poker/odds/DealControls.h"

#include "models/poker/engine/HandDealer.h"
#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>

namespace parlor {

namespace {

template <typename Field>
Field* addDealField(QBoxLayout& row, const QString& name, const QString& accessibleName, bool labelled) {
    auto* field = new Field;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    if (labelled) {
        QLabel* label = makeLabel(accessibleName, Tone::Quiet);
        label->setWordWrap(false);
        label->setBuddy(field);
        row.addSpacing(6);
        row.addWidget(label);
    }
    row.addWidget(field);
    return field;
}

} // namespace

DealControls::DealControls(const DealOrder& order, LiveDeal::Pace pace, QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    const int digitWidth = fontMetrics().horizontalAdvance('0');

    m_cards = addDealField<QComboBox>(*row, "cardsPerHand", tr("Cards in a hand"), false);
    m_cards->addItem(tr("5 cards"), 5);
    m_cards->addItem(tr("7 cards"), 7);
    m_cards->setCurrentIndex(m_cards->findData(order.cardsPerHand));

    m_pace = addDealField<QComboBox>(*row, "pace", tr("Pace"), false);
    m_pace->addItems({tr("One at a time"), tr("10 a second"), tr("1,000 a second"), tr("Flat out")});
    m_pace->setCurrentIndex(static_cast<int>(pace));

    m_hands = addDealField<QComboBox>(*row, "hands", tr("Hands"), true);
    m_hands->setEditable(true);
    m_hands->setCompleter(nullptr);
    m_hands->setInsertPolicy(QComboBox::NoInsert);
    m_hands->setMinimumWidth(14 * digitWidth);
    for (const qint64 hands : QList<qint64>{100, 1000, 50'000, 5'000'000, 1'000'000'000, HandDealer::maxHands})
        m_hands->addItem(locale().toString(hands));
    m_hands->addItem(tr("Until stopped"));
    const QString wanted = order.hands ? locale().toString(*order.hands) : tr("Until stopped");
    m_hands->setCurrentIndex(m_hands->findText(wanted));
    m_hands->setEditText(wanted);

    m_seed = addDealField<QLineEdit>(*row, "seed", tr("Seed"), true);
    m_seed->setText(order.seed ? QString::number(*order.seed) : QString());
    m_seed->setPlaceholderText(tr("New"));
    m_seed->setToolTip(tr("The same seed always deals the same hands."));
    m_seed->setFixedWidth(12 * digitWidth);

    row->addStretch();

    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->setSpacing(4);
    lines->addLayout(row);
    m_progress = addDealField<QProgressBar>(*lines, "dealProgress", tr("Progress"), false);
    m_progress->setRange(0, 1000);
    m_progress->setFixedHeight(6);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);
    showProgress(std::nullopt);

    connect(m_cards, &QComboBox::activated, this, &DealControls::cardsChosen);
    connect(m_hands, &QComboBox::currentTextChanged, this, &DealControls::orderEdited);
    connect(m_seed, &QLineEdit::textEdited, this, &DealControls::orderEdited);
    connect(m_pace, &QComboBox::currentIndexChanged, this,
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
    if (!hands)
        return hands.failure();
    wanted.hands = *hands;
    return wanted;
}

void DealControls::showProgress(std::optional<double> fraction) {
    m_progress->setVisible(fraction.has_value());
    m_progress->setValue(qRound(fraction.value_or(0) * m_progress->maximum()));
}

} // namespace parlor
