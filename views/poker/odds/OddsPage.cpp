#include "views/poker/odds/OddsPage.h"

#include "models/poker/PokerItemModel.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "views/charts/ChartMenu.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/common/print/PrintPreview.h"
#include "views/poker/CardPainter.h"
#include "views/poker/PokerControls.h"
#include "views/poker/lab/ClassTab.h"
#include "views/poker/lab/FairTab.h"
#include "views/poker/lab/RunsTab.h"
#include "views/poker/lab/WhatIfTab.h"
#include "views/poker/lab/WhyTab.h"
#include "views/poker/odds/DealTab.h"
#include "views/poker/odds/SharesPanel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>

namespace parlor {

OddsPage::OddsPage(ProbabilityLab& lab, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_lab(lab),
      m_tabBar(new QTabBar),
      m_stack(new QStackedLayout),
      m_dealTab(new DealTab(lab.study(), cards, *this)),
      m_classTab(new ClassTab(lab)),
      m_advance(makeAction("advanceDeal", {}, {}, this)),
      m_stop(makeAction("stopDeal", tr("&Stop"), Qt::Key_Escape, this)),
      m_guessFirst(makeAction("guessFirst", tr("Guess first"), Qt::CTRL | Qt::Key_G, this)),
      m_reveal(makeAction("reveal", tr("Reveal"), Qt::CTRL | Qt::Key_G, this)),
      m_logScale(makeAction("logScale", tr("&Logarithmic scale"), Qt::CTRL | Qt::Key_L, this)),
      m_reportCommands(makeReportCommands()) {
    setAcceptDrops(true);
    m_tabBar->setObjectName("labTabs");
    m_tabBar->setAccessibleName(tr("Parts of the lesson"));
    m_tabBar->setExpanding(false);
    m_tabBar->setUsesScrollButtons(false);
    m_tabBar->setElideMode(Qt::ElideRight);
    auto* body = new QVBoxLayout;
    body->setSpacing(4);
    body->addWidget(m_tabBar);
    body->addLayout(m_stack, 1);
    setBody(body);
    // The tabs have air of their own, and the smallest window needs the room for ten rows and ten bars.
    layout()->setSpacing(8);

    addTab(tr("Deal", "the name of a tab"), m_dealTab);
    addTab(tr("Why"), new WhyTab(lab, cards));
    addTab(tr("Many runs"), new RunsTab(lab));
    addTab(tr("What if"), new WhatIfTab(lab, cards));
    addTab(tr("Is it fair?"), new FairTab(lab, cards));
    addTab(tr("Our class"), m_classTab);
    QLabel* cover =
        makeLabel(tr("This tab would give the exact values away. Reveal them when everyone has guessed."), Tone::Quiet);
    cover->setObjectName("cover");
    cover->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(cover);
    addCommands(cards);

    m_tabBar->setCurrentIndex(lab.tab());
    connect(m_tabBar, &QTabBar::currentChanged, this, &OddsPage::showTab);
    connect(&lab.study(), &DealStudy::exactValuesChanged, this, &OddsPage::showTab);
    showTab();
}

QString OddsPage::helpText() const {
    return QStringList{
        tr("### Deal\n\n"
           "Each hand comes from a freshly shuffled deck. Of seven cards, the best five count. The more hands you "
           "deal, "
           "the closer their shares come to the exact ones, which Parlor finds by counting every possible hand.\n\n"
           "- **Step by step**, a pace, has buttons for 1 to 1,000 more hands. **Guess first** hides the exact values "
           "until you reveal them.\n"
           "- **Bars** show the dealt shares, and ticks the exact ones. On the logarithmic scale, each line is ten "
           "times "
           "the one before.\n"
           "- **The line** follows the selected hand. At any point, 95% of fair deals lie inside the band.\n"
           "- **95% range** is where the dealt hands alone put the true share (Wilson's interval).\n"
           "- **The verdict** above the table is a chi-square test. One fair deal in 20 looks a little unusual.\n"
           "- **The seed** decides the hands: type the same one to deal them again, at any pace, on any computer."),
        tr("### The other tabs\n\n"
           "- **Why** builds the count of a kind of hand, one choice at a time.\n"
           "- **Many runs** repeats a deal. Make the runs longer, and their shares crowd together.\n"
           "- **What if** changes the deck, or fixes cards that are in the hand or gone.\n"
           "- **Is it fair?** deals from a deck that may be rigged, by Parlor or by you. Decide, and see the answer.\n"
           "- **Our class** takes tallies from real cards: type them, paste them, or open a file.\n\n"
           "A right click on a chart, or the Menu key, shows it full screen, or copies, prints or saves it."),
        tr("| Key | Does |\n|---|---|\n"
           "| Enter | What the main button says |\n"
           "| Esc | Stop |\n"
           "| F5 | Begin a new deal |\n"
           "| 1 to 4 | Deal more hands |\n"
           "| Ctrl+G | Guess first, or reveal |\n"
           "| Ctrl+Tab | Go to the next tab |\n"
           "| Up, Down | Select a kind of hand |\n"
           "| Ctrl+L | Logarithmic or linear scale |\n"
           "| Ctrl+C | Copy the table, for a spreadsheet |\n"
           "| Ctrl+P | Print a report of the tab |\n"
           "| Ctrl+O, Ctrl+S | Open and save hands or tallies |\n"
           "| F, R | Decide that the deck is fair, or rigged |\n")}
        .join(QStringLiteral("\n\n"));
}

SharesPanel& OddsPage::shares() const {
    return m_dealTab->shares();
}

void OddsPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_advance->trigger();
    else
        Page::keyPressEvent(event);
}

void OddsPage::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void OddsPage::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (&currentTab() == m_classTab)
        return m_classTab->open(path);
    m_tabBar->setCurrentIndex(0);
    m_dealTab->open(path);
}

void OddsPage::addTab(const QString& title, LabTab* tab) {
    m_tabs.append(tab);
    m_tabBar->addTab(title);
    m_stack->addWidget(tab);
    connect(tab, &LabTab::headerChanged, this, &OddsPage::showHeader);
    connect(tab, &LabTab::told, this,
            [this](const Result<QString>& news) { news ? showNotice(*news) : showError(news.error()); });
    if (const auto* bars = tab->findChild<SharesPanel*>())
        connect(bars, &SharesPanel::scaleChanged, this, &OddsPage::showHeader);
}

void OddsPage::addCommands(const CardPainter& cards) {
    QList<QAction*> exports = m_reportCommands.first(2) + QList<QAction*>{nullptr} + commandsOfTabs(Menu::File);
    exports.append(nullptr);
    for (ChartView* chart : findChildren<ChartView*>())
        exports.append(ChartMenu::of(*chart)->menuAction());
    addToMenu(Menu::File, exports);
    exports.removeIf([](const QAction* action) { return action && action->shortcut() == QKeySequence::Open; });
    addToMenu(Menu::Edit, m_reportCommands.last(1) + commandsOfTabs(Menu::Edit));
    addToMenu(Menu::Game,
              QList<QAction*>{m_advance, m_stop, m_guessFirst, m_reveal, nullptr} + commandsOfTabs(Menu::Game));
    addToMenu(Menu::View,
              makeTabCommands() + QList<QAction*>{m_logScale, cards.fourColoursAction()} + commandsOfTabs(Menu::View));

    addHeaderWidget(makeMenuButton("exportOdds", tr("Export"), exports));
    addHeaderButton(m_stop);
    addHeaderButton(m_reveal);
    QPushButton* main = addHeaderButton(m_advance);
    setPrimary(*main);
    main->setMinimumWidth(6 * textUnit());
    m_logScale->setCheckable(true);

    connect(m_advance, &QAction::triggered, this, [this] { currentTab().runMainCommand(); });
    connect(m_stop, &QAction::triggered, this, [this] { currentTab().stop(); });
    connect(m_logScale, &QAction::triggered, this, [this] { currentTab().findChild<SharesPanel*>()->switchScale(); });
    connect(m_reveal, &QAction::triggered, this, [this] { m_lab.study().setExactValues(ExactValues::Shown); });
    connect(m_guessFirst, &QAction::triggered, this, [this] {
        if (!currentTab().canHideExactValues())
            m_tabBar->setCurrentIndex(0);
        m_lab.study().setExactValues(ExactValues::Hidden);
        // The digits that now deal hands must not go into the seed's field.
        setFocus();
    });
}

/// Print, save and copy, in that order.
QList<QAction*> OddsPage::makeReportCommands() {
    QAction* print = makeAction("printReport", tr("&Print report…"), QKeySequence::Print, this);
    QAction* save = makeAction("saveReport", tr("Save report as PDF…"), {}, this);
    QAction* copy = makeAction("copyOdds", tr("&Copy table"), QKeySequence::Copy, this);
    connect(print, &QAction::triggered, this, [this] {
        currentTab().holdStill();
        (new PrintPreview(currentTab().report().picture().onOnePage(), this))->open();
    });
    connect(save, &QAction::triggered, this, [this] {
        currentTab().holdStill();
        chooseFileToSave(this, tr("Save report as PDF…").remove(u'…'), fileNameFor(currentTab().report().title, "pdf"),
                         tr("PDF files (*.pdf)"), [this](const QString& path) {
                             if (const Status saved = currentTab().report().picture().save(path))
                                 showNotice(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                             else
                                 showError(saved.error());
                         });
    });
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(PokerItemModel::spreadsheetText(*currentTab().report().table));
    });
    return {print, save, copy};
}

QList<QAction*> OddsPage::makeTabCommands() {
    QList<QAction*> commands;
    for (const int step : {1, -1}) {
        QAction* action =
            makeAction(step > 0 ? "nextTab" : "previousTab", step > 0 ? tr("Next tab") : tr("Previous tab"), {}, this);
        action->setShortcuts(
            {Qt::CTRL | (step > 0 ? Qt::Key_PageDown : Qt::Key_PageUp),
             step > 0 ? QKeySequence(Qt::CTRL | Qt::Key_Tab) : QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab)});
        connect(action, &QAction::triggered, this, [this, step] {
            m_tabBar->setCurrentIndex((m_tabBar->currentIndex() + step + m_tabBar->count()) % m_tabBar->count());
        });
        commands.append(action);
    }
    return commands;
}

QList<QAction*> OddsPage::commandsOfTabs(Menu menu) const {
    QList<QAction*> commands;
    for (const LabTab* tab : m_tabs)
        commands += tab->commands(menu);
    return commands;
}

LabTab& OddsPage::currentTab() const {
    return *m_tabs.at(m_tabBar->currentIndex());
}

bool OddsPage::isCovered() const {
    return m_lab.study().exactValues() == ExactValues::Hidden && !currentTab().canHideExactValues();
}

void OddsPage::showTab() {
    const bool isNewTab = m_lab.tab() != m_tabBar->currentIndex();
    const bool takesFocus = isNewTab && !(m_tabBar->hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    m_lab.setTab(m_tabBar->currentIndex());
    m_stack->setCurrentIndex(isCovered() ? m_stack->count() - 1 : m_tabBar->currentIndex());
    for (const LabTab* tab : m_tabs) {
        const bool isOpen = tab == m_stack->currentWidget();
        for (const Menu menu : {Menu::File, Menu::Edit, Menu::Game, Menu::View}) {
            for (QAction* action : tab->commands(menu))
                action->setVisible(isOpen);
        }
        for (ChartView* chart : tab->findChildren<ChartView*>())
            ChartMenu::of(*chart)->menuAction()->setVisible(isOpen);
    }
    for (QAction* action : m_reportCommands + QList<QAction*>{m_advance})
        action->setEnabled(!isCovered());
    m_reveal->setVisible(m_lab.study().exactValues() == ExactValues::Hidden);
    m_guessFirst->setVisible(!m_reveal->isVisible());
    setFocusProxy(isCovered() ? m_tabBar : currentTab().focusProxy());
    if (takesFocus)
        setFocus();
    showHeader();
    if (isNewTab) {
        clearNotice();
        Announcer::say(*this, m_tabBar->tabText(m_tabBar->currentIndex()));
    }
}

void OddsPage::showHeader() {
    const LabTab::Header header = currentTab().header();
    setSilentHeading(header.busyHeading.isEmpty() ? tr("Poker odds") : header.busyHeading);
    setHints(isCovered() ? tr("Ctrl+G reveals the exact values") : header.hints);
    m_advance->setText(header.mainCommand);
    m_stop->setVisible(header.canStop.has_value());
    m_stop->setEnabled(header.canStop.value_or(false));
    const auto* bars = currentTab().findChild<SharesPanel*>();
    m_logScale->setEnabled(bars != nullptr);
    m_logScale->setChecked(bars && bars->isLogarithmic());
    for (ChartView* chart : currentTab().findChildren<ChartView*>())
        ChartMenu::of(*chart)->setTitle(chart->accessibleName().replace(u'&', QStringLiteral("&&")));
}

} // namespace parlor
