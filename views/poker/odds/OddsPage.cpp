#include "views/poker/odds/OddsPage.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/odds/StatisticsModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/PokerControls.h"
#include "views/poker/odds/DealControls.h"
#include "views/poker/odds/LastHandView.h"
#include "views/poker/odds/OddsCharts.h"
#include "views/poker/odds/OddsFiles.h"
#include "views/poker/odds/OddsTablePanel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace parlor {

namespace {

QSortFilterProxyModel* sortedByNumber(StatisticsModel* statistics) {
    auto* sorted = new QSortFilterProxyModel(statistics);
    sorted->setSortRole(StatisticsModel::NumberRole);
    sorted->setSourceModel(statistics);
    return sorted;
}

} // namespace

OddsPage::OddsPage(DealStudy& study, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_study(study),
      m_deal(study.deal()),
      m_statistics(new StatisticsModel(this)),
      m_sorted(sortedByNumber(m_statistics)),
      m_controls(new DealControls(study.order(), m_deal.pace())),
      m_table(new OddsTablePanel(m_sorted)),
      m_charts(new OddsCharts(m_table->table()->selectionModel())),
      m_lastHand(new LastHandView(cards)),
      m_files(new OddsFiles(*this, study)),
      m_advance(makeAction("advanceDeal", {}, {}, this)),
      m_stop(makeAction("stopDeal", tr("&Stop"), Qt::Key_Escape, this)) {
    setAcceptDrops(true);
    addCommands(cards);
    layOut();
    m_table->table()->selectRow(static_cast<int>(study.category()));

    connect(&m_deal, &LiveDeal::sampleChanged, this, &OddsPage::showSample);
    connect(&m_deal, &LiveDeal::stateChanged, this, &OddsPage::showState);
    connect(&study.files(), &HandFileJob::stateChanged, this, &OddsPage::showState);
    connect(&study.files(), &HandFileJob::progressed, this, &OddsPage::showState);
    connect(m_table->table()->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                m_study.setCategory(handCategories[row.siblingAtColumn(0).data(StatisticsModel::NumberRole).toInt()]);
            });
    connect(m_controls, &DealControls::cardsChosen, this, &OddsPage::dealAnew);
    connect(m_controls, &DealControls::orderEdited, this, &OddsPage::takeOrder);
    connect(m_controls, &DealControls::paceChosen, this, [this](LiveDeal::Pace pace) {
        m_deal.setPace(pace);
        showSample();
    });
    showSample();
}

QString OddsPage::helpText() const {
    return tr(
        "Each hand comes from a freshly shuffled deck. Of seven cards, the best five count. The more hands you "
        "deal, the closer their shares come to the exact ones, which Parlor finds by counting every possible "
        "hand.\n\n"
        "- **Bars** show the dealt shares, and ticks the exact ones. On the logarithmic scale, each line is ten "
        "times the one before.\n"
        "- **The line** follows the selected hand. At any point, about 95% of fair deals lie inside the band.\n"
        "- **95% range** is where the dealt hands alone put the true share (Wilson's interval).\n"
        "- **The verdict** above the table is a chi-square test. One fair deal in 20 looks a little unusual.\n"
        "- **The seed** decides the hands: type the same one to deal them again, at any pace, on any computer.\n\n"
        "File > Open hands charts a hand log, or any text file with a hand on each line.\n\n"
        "| Key | Does |\n|---|---|\n"
        "| Enter | Deal, pause or go on; at the slowest pace, the next hand |\n"
        "| Esc | Stop |\n"
        "| F5 | Begin a new deal |\n"
        "| Up, Down | Select a kind of hand |\n"
        "| Ctrl+L | Logarithmic or linear scale |\n"
        "| Ctrl+C | Copy the table, for a spreadsheet |\n"
        "| Ctrl+O, Ctrl+S | Open hands; save the hand log |\n");
}

QAction* OddsPage::logScaleAction() const {
    return m_charts->logScaleAction();
}

void OddsPage::resizeEvent(QResizeEvent* /*event*/) {
    // In a low window the table needs the larger share to show all its rows.
    m_results->setStretch(0, 5);
    m_results->setStretch(1, height() < 40 * textUnit() ? 7 : 5);
}

void OddsPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        advance();
    else
        Page::keyPressEvent(event);
}

void OddsPage::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void OddsPage::dropEvent(QDropEvent* event) {
    m_files->open(event->mimeData()->urls().value(0).toLocalFile());
}

void OddsPage::layOut() {
    auto* lower = new QHBoxLayout;
    lower->addWidget(m_table, 7);
    lower->addWidget(m_lastHand, 3);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_charts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_results = new QVBoxLayout;
    m_results->setSpacing(Panel::spacing);
    m_results->addWidget(m_charts, 1);
    m_results->addLayout(lower, 1);
    auto* body = new QVBoxLayout;
    body->setSpacing(3); // the controls end in the progress bar's line
    body->addWidget(m_controls);
    body->addLayout(m_results, 1);
    setBody(body);
    setFocusProxy(m_table->table());
}

void OddsPage::addCommands(const CardPainter& cards) {
    const QList<QAction*> exports = m_files->exportActions() + QList<QAction*>{nullptr} + m_charts->chartMenus();
    QAction* anew = makeAction("newDeal", tr("&New deal"), Qt::Key_F5, this);
    auto* sortMenu = new QMenu(tr("&Sort by"), this);
    sortMenu->addActions(makeSortActions());

    addToMenu(Menu::File, QList<QAction*>{m_files->openAction(), nullptr} + exports);
    addToMenu(Menu::Edit, {makeCopyTableAction("copyOdds", *m_sorted, this)});
    addToMenu(Menu::Game, {anew, m_advance, m_stop});
    addToMenu(Menu::View, {logScaleAction(), sortMenu->menuAction(), cards.fourColoursAction()});
    addHeaderWidget(makeMenuButton("exportOdds", tr("Export"), exports));
    addHeaderButton(m_stop);
    QPushButton* main = addHeaderButton(m_advance);
    setPrimary(*main);
    main->setMinimumWidth(6 * textUnit());

    connect(anew, &QAction::triggered, this, &OddsPage::dealAnew);
    connect(m_advance, &QAction::triggered, this, &OddsPage::advance);
    connect(m_stop, &QAction::triggered, &m_study, &DealStudy::stop);
}

/// The keyboard's way to do what a click on a heading does.
QList<QAction*> OddsPage::makeSortActions() {
    QList<QAction*> actions;
    for (int column = 0; column < StatisticsModel::ColumnCount; ++column) {
        const QString heading = m_statistics->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        actions.append(makeAction("sortOdds" + QString::number(column), heading, {}, this));
        connect(actions.back(), &QAction::triggered, this, [this, column] {
            const bool reverses = m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
            m_table->table()->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    return actions;
}

void OddsPage::takeOrder() {
    if (const Result<DealOrder> order = m_controls->typedOrder())
        m_study.setOrder(*order);
    else
        m_deal.stop();
}

void OddsPage::dealAnew() {
    const Result<DealOrder> order = m_controls->typedOrder();
    showError(order.error());
    if (!order)
        return;
    m_study.setOrder(*order);
    m_study.dealAnew();
}

void OddsPage::advance() {
    switch (m_deal.state()) {
    case LiveDeal::State::Idle: return dealAnew();
    case LiveDeal::State::Running: return m_deal.pause();
    case LiveDeal::State::Paused: return m_deal.resume();
    }
}

void OddsPage::showSample() {
    const OddsSample& sample = m_deal.sample();
    m_statistics->setSample(sample);
    m_charts->setSample(sample);
    m_charts->setCaption(caption());
    m_table->judge(sample);
    m_lastHand->showHand(sample.hands(), sample.lastHand.cards);
    m_lastHand->setVisible(m_deal.pace() <= LiveDeal::Pace::TenASecond && sample.seed);
    showState();
}

void OddsPage::showState() {
    using enum LiveDeal::State;
    const LiveDeal::State state = m_deal.state();
    const bool isStepping = m_deal.pace() == LiveDeal::Pace::OneAtATime;
    m_advance->setText(state == Idle      ? tr("&Deal")
                       : state == Running ? tr("&Pause")
                       : isStepping       ? tr("Ne&xt hand")
                                          : tr("&Go on"));
    const bool isFiling = m_study.files().state() != HandFileJob::State::Idle;
    m_stop->setEnabled(state != Idle || isFiling);
    m_controls->showProgress(m_study.progress());
    setSilentHeading(state == Running ? speed() : tr("Poker odds"));
    setHints(status());
    if (state != Running && !isFiling) {
        Announcer::say(*this, status());
        Announcer::say(*this, isStepping ? m_lastHand->accessibleName() : m_table->accessibleName());
    }
}

QString OddsPage::caption() const {
    const OddsSample& sample = m_deal.sample();
    const QString hands = PokerNumbers::hands(sample.hands());
    if (sample.seed)
        return tr("%1 dealt · seed %2").arg(hands, QString::number(*sample.seed));
    return m_study.fileName().isEmpty()
               ? hands
               : tr("%1 of %2 cards in %3").arg(hands, QString::number(sample.cardsPerHand), m_study.fileName());
}

QString OddsPage::speed() const {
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

QString OddsPage::status() const {
    if (const HandFileJob& files = m_study.files(); files.state() != HandFileJob::State::Idle)
        return tr("%1 · Esc stops")
            .arg((files.state() == HandFileJob::State::Reading ? tr("Reading %1") : tr("Saving %1"))
                     .arg(files.fileName()));
    if (m_deal.state() == LiveDeal::State::Idle)
        return tr("%1 · Enter deals").arg(caption());
    return (m_deal.state() == LiveDeal::State::Paused ? tr("%1 · Enter goes on") : tr("%1 · Enter pauses"))
        .arg(caption());
}

} // namespace parlor
