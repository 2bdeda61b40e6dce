#include "views/poker/equity/PickerPanel.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/equity/BestHands.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/poker/DeckPicker.h"
#include "views/poker/FeltPanel.h"
#include "views/poker/equity/CardRow.h"
#include "views/poker/equity/RangeGrid.h"

#include <QBoxLayout>
#include <QSlider>
#include <QStackedWidget>
#include <QStylePainter>
#include <QTabBar>

namespace parlor {

namespace {

class LowTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override {
        return {fontMetrics().horizontalAdvance(tabText(index)) + 18, textUnit() + 9};
    }

    /// The style would cut the titles to keep its wider margins.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        for (int index = 0; index < count(); ++index) {
            QStyleOptionTab option;
            initStyleOption(&option, index);
            painter.drawControl(QStyle::CE_TabBarTabShape, option);
            painter.drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignCenter, option.text);
        }
    }
};

} // namespace

QTabBar* makeLowTabs(const QString& name, const QString& accessibleName, const QStringList& titles) {
    auto* tabs = new LowTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(accessibleName);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideNone);
    for (const QString& title : titles)
        tabs->addTab(title);
    return tabs;
}

PickerPanel::PickerPanel(EquityStudy& study, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_study(study),
      m_range(new RangeGridModel(study, this)),
      m_tabs(makeLowTabs("pickerTabs", tr("Pick cards or a range"), {tr("Cards"), tr("Range", "poker")})),
      m_remark(new ElidedLabel),
      m_best(new QSlider(Qt::Horizontal)),
      m_stack(new QStackedWidget),
      m_board(new CardRow(cards)),
      m_deck(new DeckPicker(cards)),
      m_grid(new RangeGrid(m_range)) {
    m_remark->setObjectName("pickerRemark");
    m_remark->setForegroundRole(roleOf(Tone::Quiet));
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_best->setObjectName("bestHands");
    m_best->setAccessibleName(tr("Take the best hands, in percent"));
    m_best->setToolTip(m_best->accessibleName());
    m_best->setRange(1, 100);
    m_best->setPageStep(5);
    m_best->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_deck->setObjectName("deck");
    m_grid->setObjectName("rangeGrid");
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stack->addWidget(layOutCards());
    m_stack->addWidget(m_grid);

    auto* top = new QHBoxLayout;
    top->addWidget(m_tabs);
    top->addWidget(m_best, 1);
    top->addWidget(m_remark, 1);
    body()->setContentsMargins(10, 4, 10, 10);
    body()->setSpacing(4);
    body()->addLayout(top);
    body()->addWidget(m_stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &PickerPanel::showTab);
    connect(m_deck, &DeckPicker::cardPicked, &study, &EquityStudy::pick);
    connect(m_best, &QSlider::valueChanged, this, &PickerPanel::takeBest);
    connect(&study, &EquityStudy::selectionChanged, this, &PickerPanel::followSelection);
    connect(&study, &EquityStudy::entriesChanged, this, [this] {
        if (EquityEntries::isPlayer(m_study.field()) && m_range->range().size() > 1)
            m_tabs->setCurrentIndex(Range);
        showEntries();
    });
    followSelection();
}

QWidget* PickerPanel::picker() const {
    return m_tabs->currentIndex() == Range ? static_cast<QWidget*>(m_grid) : m_deck;
}

void PickerPanel::resizeEvent(QResizeEvent* /*event*/) {
    // The deck's cards get no more than twice as high as wide, and the board has the rest.
    const int tallest = 2 * m_stack->width() * Card::suitCount / Card::rankCount;
    m_deck->setFixedHeight(std::min(tallest, m_stack->height() * 2 / 3));
}

QWidget* PickerPanel::layOutCards() {
    auto* felt = new FeltPanel;
    felt->setLayout(new QHBoxLayout);
    felt->layout()->setContentsMargins(10, 6, 10, 6);
    felt->layout()->addWidget(m_board);
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_deck);
    column->addWidget(felt, 1);
    return cards;
}

void PickerPanel::showTab() {
    m_stack->setCurrentIndex(m_tabs->currentIndex());
    if (m_tabs->currentIndex() == Range && !EquityEntries::isPlayer(m_study.field())) {
        m_study.select(m_study.subject());
        m_tabs->setCurrentIndex(Range);
    }
    showEntries();
}

void PickerPanel::followSelection() {
    const bool isRange = EquityEntries::isPlayer(m_study.field()) && m_range->range().size() > 1;
    m_tabs->setCurrentIndex(isRange ? Range : Cards);
    showEntries();
}

void PickerPanel::showEntries() {
    const EquityEntries& entries = m_study.entries();
    QList<DeckPicker::Group> groups;
    for (int field = 0; field < EquityEntries::fieldCount; ++field) {
        groups.append({CardSet(entries.cardsOf(field)),
                       field == EquityEntries::deadField ? DeckPicker::Look::Gone : DeckPicker::Look::Picked,
                       EquityEntries::nameOf(field),
                       EquityEntries::isPlayer(field) ? QString::number(field + 1) : QString()});
    }
    m_deck->setGroups(groups);
    m_board->setCards(entries.cardsOf(EquityEntries::boardField), Matchup::fullBoard);
    m_grid->setAccessibleName(tr("The range of %1").arg(EquityEntries::nameOf(m_study.subject())));

    const HandRange& range = m_range->range();
    const double share = static_cast<double>(range.size()) / HoleCards::count;
    if (range != bestHands(m_best->value() / 100.0)) {
        const QSignalBlocker quiet(m_best);
        m_best->setValue(qRound(100 * share));
    }
    m_best->setVisible(m_tabs->currentIndex() == Range);
    if (m_tabs->currentIndex() == Cards)
        m_remark->setText(tr("for: %1").arg(EquityEntries::nameOf(m_study.field())));
    else if (range == bestHands(m_best->value() / 100.0))
        m_remark->setText(tr("best %1").arg(PokerNumbers::percent(m_best->value() / 100.0, 0)));
    else
        m_remark->setText(tr("%1 of all").arg(PokerNumbers::percent(share, 1)));
}

void PickerPanel::takeBest(int percent) {
    m_study.setRange(bestHands(percent / 100.0));
}

} // namespace parlor
