#include "views/poker/odds/DealTab.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/SampleStatistics.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/odds/ConvergencePanel.h"
#include "views/poker/odds/DealControls.h"
#include "views/poker/odds/LabControls.h"
#include "views/poker/odds/LastHandView.h"
#include "views/poker/odds/OddsFiles.h"
#include "views/poker/odds/OddsTablePanel.h"
#include "views/poker/odds/SharesPanel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QSortFilterProxyModel>

namespace parlor {

namespace {

QSortFilterProxyModel* sortedByNumber(StatisticsModel* statistics) {
    auto* sorted = new QSortFilterProxyModel(statistics);
    sorted->setSortRole(StatisticsModel::NumberRole);
    sorted->setSourceModel(statistics);
    return sorted;
}

} // namespace

DealTab::DealTab(DealStudy& study, const CardPainter& cards, Page& page)
    : m_study(study),
      m_deal(study.deal()),
      m_statistics(new StatisticsModel(this)),
      m_sorted(sortedByNumber(m_statistics)),
      m_anew(makeAction("newDeal", tr("&New deal"), Qt::Key_F5, this)),
      m_more(makeMoreActions("dealMore", {1, 10, 100, 1000}, this,
                             [this](int hands) {
                                 if (takeOrder())
                                     m_study.dealMore(hands);
                             })),
      m_sortMenu(new QMenu(tr("&Sort by"), this)),
      m_controls(new DealControls(study.order(), m_more)),
      m_table(new OddsTablePanel(
          "oddsTable", m_sorted,
          {StatisticsModel::Interval, StatisticsModel::Odds, StatisticsModel::OrBetter, StatisticsModel::Share})),
      m_shares(new SharesPanel("oddsBars", m_table->table()->selectionModel(),
                               {StatisticsModel::Hand, StatisticsModel::Share, StatisticsModel::Exact})),
      m_convergence(new ConvergencePanel),
      m_lastHand(new LastHandView(cards)),
      m_files(new OddsFiles(page, study)) {
    layOut();
    addSortCommands();
    addStepButtons();
    shareCategory(*m_table->table(), study);

    connect(&m_deal, &LiveDeal::sampleChanged, this, &DealTab::showSample);
    connect(&m_deal, &LiveDeal::stateChanged, this, &DealTab::showState);
    connect(&study, &DealStudy::exactValuesChanged, this, &DealTab::showSample);
    connect(&study, &DealStudy::paceChanged, this, &DealTab::showSample);
    connect(&study.files(), &HandFileJob::stateChanged, this, &DealTab::showState);
    connect(&study.files(), &HandFileJob::progressed, this, &DealTab::showState);
    connect(m_table->table()->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                m_convergence->follow(m_deal.sample(),
                                      handCategories.at(row.siblingAtColumn(0).data(chartValueRole).toInt()),
                                      m_study.exactValues());
                emit headerChanged();
            });
    connect(m_anew, &QAction::triggered, this, &DealTab::dealAnew);
    connect(m_controls, &DealControls::cardsChosen, this, &DealTab::dealAnew);
    connect(m_controls, &DealControls::paceChosen, &study, &DealStudy::setPace);
    connect(m_controls, &DealControls::orderEdited, this, [this] {
        if (const Result<DealOrder> order = m_controls->typedOrder())
            m_study.setOrder(*order);
        else
            m_deal.stop();
    });
    showSample();
}

void DealTab::open(const QString& path) {
    m_files->open(path);
}

LabTab::Header DealTab::header() const {
    using enum LiveDeal::State;
    const LiveDeal::State state = m_deal.state();
    const bool isFiling = m_study.files().state() != HandFileJob::State::Idle;
    return {status(),
            isStepping()       ? tr("Ne&xt hand")
            : state == Idle    ? tr("&Deal")
            : state == Running ? tr("&Pause")
                               : tr("&Go on"),
            isFiling || !isStepping() ? std::optional(isFiling || state != Idle) : std::nullopt,
            state == Running ? speed() : QString()};
}

void DealTab::runMainCommand() {
    if (isStepping())
        return m_more.front()->trigger();
    switch (m_deal.state()) {
    case LiveDeal::State::Idle: return dealAnew();
    case LiveDeal::State::Running: return m_deal.pause();
    case LiveDeal::State::Paused: return m_deal.resume();
    }
}

LabReport DealTab::report() const {
    LabReport sheet{tr("Poker odds with %1 cards").arg(m_deal.sample().cardsPerHand),
                    {caption()},
                    m_sorted,
                    {figureOf(m_shares->chart()), figureOf(m_convergence->chart())}};
    if (m_study.exactValues() == ExactValues::Shown)
        sheet.paragraphs.append(FairnessTest::of(m_deal.sample().counts, m_deal.sample().exact).sentence());
    return sheet;
}

QList<QAction*> DealTab::commands(Page::Menu menu) const {
    switch (menu) {
    case Page::Menu::File: return QList<QAction*>{m_files->openAction()} + m_files->exportActions();
    case Page::Menu::Game: return QList<QAction*>{m_anew} + m_more;
    case Page::Menu::View: return {m_sortMenu->menuAction()};
    default: return {};
    }
}

void DealTab::resizeEvent(QResizeEvent* /*event*/) {
    // In a low window the table needs the larger share to show all its rows.
    const bool isLow = height() < 30 * textUnit();
    m_results->setSpacing(isLow ? 6 : Panel::spacing);
    m_results->setStretch(0, 20);
    m_results->setStretch(1, isLow ? 29 : 20);
}

void DealTab::layOut() {
    auto* upper = new QHBoxLayout;
    upper->addWidget(m_shares, 4);
    upper->addWidget(m_convergence, 3);
    auto* lower = new QHBoxLayout;
    lower->addWidget(m_table, 7);
    lower->addWidget(m_lastHand, 3);
    m_results = new QVBoxLayout;
    m_results->setSpacing(Panel::spacing);
    m_results->addLayout(upper, 1);
    m_results->addLayout(lower, 1);
    auto* body = new QVBoxLayout(this);
    body->setContentsMargins({});
    body->setSpacing(2); // the controls end in the progress bar's line
    body->addWidget(m_controls);
    body->addLayout(m_results, 1);
    setFocusProxy(m_table->table());
}

/// The keyboard's way to do what a click on a heading does.
void DealTab::addSortCommands() {
    m_table->table()->horizontalHeader()->setSortIndicator(StatisticsModel::Hand, Qt::AscendingOrder);
    m_table->table()->setSortingEnabled(true);
    for (int column = 0; column < StatisticsModel::ColumnCount; ++column) {
        const QString heading = m_statistics->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        QAction* action = makeAction("sortOdds" + QString::number(column), heading, {}, this);
        m_sortMenu->addAction(action);
        connect(action, &QAction::triggered, this, [this, column] {
            const bool reverses = m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
            m_table->table()->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

void DealTab::addStepButtons() {
    const auto add = [this](const QString& name, const QString& text) {
        QPushButton* button = fitToTitleLine(new QPushButton(text));
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        m_table->addTitleWidget(button);
        return button;
    };
    m_guessButton = add("guessFirstButton", tr("Guess first"));
    m_anewButton = add("startOverButton", tr("Start over"));
    connect(m_guessButton, &QPushButton::clicked, this, [this] { m_study.setExactValues(ExactValues::Hidden); });
    connect(m_anewButton, &QPushButton::clicked, this, &DealTab::dealAnew);
}

bool DealTab::takeOrder() {
    const Result<DealOrder> order = m_controls->typedOrder();
    emit told(order ? Result(QString()) : order.failure());
    if (order)
        m_study.setOrder(*order);
    return static_cast<bool>(order);
}

void DealTab::dealAnew() {
    if (takeOrder())
        m_study.dealAnew();
}

void DealTab::showSample() {
    const OddsSample& sample = m_deal.sample();
    const ExactValues exact = m_study.exactValues();
    m_statistics->setSample(sample, exact);
    m_table->judge(sample, exact);
    m_shares->showFor(m_deal.state() == LiveDeal::State::Running && m_deal.pace() == LiveDeal::Pace::FlatOut
                          ? m_deal.handsWanted()
                          : sample.hands(),
                      exact);
    const QModelIndex row = m_table->table()->currentIndex().siblingAtColumn(0);
    m_convergence->follow(sample, handCategories.at(row.data(chartValueRole).toInt()), exact);
    const QString words = tr("%1 · %2 cards").arg(caption(), QString::number(sample.cardsPerHand));
    m_shares->chart().setCaption(words);
    m_convergence->chart().setCaption(words);
    m_lastHand->showHand(sample.hands(), sample.lastHand.cards);
    m_lastHand->setVisible(m_deal.pace() <= LiveDeal::Pace::TenASecond && sample.seed);
    m_controls->showPace(m_deal.pace());
    m_guessButton->setVisible(isStepping() && exact == ExactValues::Shown && sample.hands() == 0);
    m_anewButton->setVisible(isStepping() && sample.hands() > 0);
    showState();
}

void DealTab::showState() {
    m_controls->showProgress(m_study.progress());
    emit headerChanged();
    if (m_deal.state() != LiveDeal::State::Running && m_study.files().state() == HandFileJob::State::Idle) {
        Announcer::say(*this, status());
        Announcer::say(*this, isStepping() ? m_lastHand->accessibleName() : m_table->accessibleName());
    }
}

QString DealTab::caption() const {
    const OddsSample& sample = m_deal.sample();
    const QString hands = PokerNumbers::hands(sample.hands());
    if (sample.seed)
        return tr("%1 dealt · seed %2").arg(hands, QString::number(*sample.seed));
    return m_study.fileName().isEmpty()
               ? hands
               : tr("%1 of %2 cards in %3").arg(hands, QString::number(sample.cardsPerHand), m_study.fileName());
}

QString DealTab::speed() const {
    const double rate = m_deal.handsPerSecond();
    if (rate >= 1e9)
        return tr("%1 billion hands a second").arg(locale().toString(rate / 1e9, 'f', 1));
    if (rate >= 1e6)
        return tr("%1 million hands a second").arg(locale().toString(rate / 1e6, 'f', 0));
    // The slow paces keep to their round numbers, about which the measured rate only wavers.
    const bool isSlow = m_deal.pace() != LiveDeal::Pace::FlatOut;
    return isSlow ? tr("%1 a second").arg(PokerNumbers::hands(LiveDeal::handsPerSecondAt(m_deal.pace())))
                  : tr("Dealing");
}

QString DealTab::status() const {
    if (const HandFileJob& files = m_study.files(); files.state() != HandFileJob::State::Idle)
        return tr("%1 · Esc stops")
            .arg((files.state() == HandFileJob::State::Reading ? tr("Reading %1") : tr("Saving %1"))
                     .arg(files.fileName()));
    if (isStepping())
        return tr("%1 · 1 to 4 deal more").arg(caption());
    if (m_deal.state() == LiveDeal::State::Idle)
        return tr("%1 · Enter deals").arg(caption());
    return (m_deal.state() == LiveDeal::State::Paused ? tr("%1 · Enter goes on") : tr("%1 · Enter pauses"))
        .arg(caption());
}

} // namespace parlor
