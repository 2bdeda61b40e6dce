#include "app/window/MainWindow.h"

#include "app/Profile.h"
#include "app/games/Connect4Wiring.h"
#include "app/games/GuessWiring.h"
#include "app/games/PokerStudyWiring.h"
#include "app/games/PokerTableWiring.h"
#include "app/games/QuestionsWiring.h"
#include "app/games/RecordsWiring.h"
#include "views/common/HelpDialog.h"
#include "views/common/Page.h"
#include "views/common/PageArea.h"
#include "views/common/SideList.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace parlor {

namespace {

enum class Game { Connect4, Questions, Guess, Poker, PokerTable, Records };

struct PageEntry {
    const char* key;
    const char* group;
    const char* title;
    Game game;
    bool involvesBetting = false;
};

constexpr const char* playGroup = QT_TRANSLATE_NOOP("parlor::MainWindow", "Play");
constexpr const char* studyGroup = QT_TRANSLATE_NOOP("parlor::MainWindow", "Study");

constexpr std::array pageEntries{
    PageEntry{"connect4", playGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Connect Four"), Game::Connect4},
    PageEntry{"table", playGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Five-card draw"), Game::PokerTable, true},
    PageEntry{"questions", playGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "20 Questions"), Game::Questions},
    PageEntry{"guess", playGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Guess the number"), Game::Guess},
    PageEntry{"odds", studyGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Poker odds"), Game::Poker},
    PageEntry{"advisor", studyGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Draw advisor"), Game::Poker, true},
    PageEntry{"tree", studyGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Question tree"), Game::Questions},
    PageEntry{"records", studyGroup, QT_TRANSLATE_NOOP("parlor::MainWindow", "Records"), Game::Records},
};

/// The first page stands in for a hidden one, and for an unknown one that a later version left in the settings.
const PageEntry& entryFor(const QString& key, bool bettingHidden) {
    const PageEntry& entry = pageEntries.at(std::max<qsizetype>(0, MainWindow::pageKeys().indexOf(key)));
    return entry.involvesBetting && bettingHidden ? pageEntries.front() : entry;
}

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

} // namespace

struct MainWindow::Games {
    explicit Games(Profile& profile)
        : connect4(profile),
          questions(profile),
          guess(profile),
          poker(profile),
          table(profile, poker),
          records(profile) {}

    Connect4Wiring connect4;
    QuestionsWiring questions;
    GuessWiring guess;
    PokerStudyWiring poker;
    PokerTableWiring table;
    RecordsWiring records;
    /// In the order of Game.
    std::array<Wiring*, 6> all{&connect4, &questions, &guess, &poker, &table, &records};
};

MainWindow::MainWindow(Profile& profile)
    : m_profile(profile),
      m_appearance(profile.settings()),
      m_menus(*this, m_appearance),
      m_games(std::make_unique<Games>(profile)),
      m_sideList(new SideList),
      m_pageArea(new PageArea),
      m_stack(m_pageArea->stack()) {
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sideList);
    layout->addWidget(m_pageArea, 1);
    listPages();
    hideBetting(profile.settings().value("window/hideBetting").toBool());

    connect(m_sideList, &SideList::pageChosen, this, &MainWindow::showPage);
    connect(&m_menus, &MainMenus::pageChosen, this, &MainWindow::showPage);
    connect(m_menus.hideBettingAction(), &QAction::triggered, this, [this](bool hidden) {
        m_profile.settings().setValue("window/hideBetting", hidden);
        hideBetting(hidden);
        showPage({});
    });
    m_menus.markLanguage(profile.language());
    connect(&m_menus, &MainMenus::languageChosen, this, &MainWindow::chooseLanguage);
    connect(&m_menus, &MainMenus::rulesWanted, this, &MainWindow::showRules);
    connect(&m_menus, &MainMenus::aboutWanted, this, &MainWindow::showAbout);
    for (const Wiring* wiring : m_games->all)
        connect(wiring, &Wiring::pageWanted, this, &MainWindow::showPage);
    connect(&m_games->records, &RecordsWiring::connect4GameChosen, &m_games->connect4, &Connect4Wiring::review);
    // Queued, since the trouble may come while the page that will show it is still being built.
    connect(
        &profile.records(), &Records::trouble, this,
        [this](const QString& message) { currentPage()->showError(message); }, Qt::QueuedConnection);

    setAcceptDrops(true);
    const QSize least = QSize(900, 600) * fontGrowth();
    const QSize room = screen()->availableSize() * 0.95;
    // Less a line for a scroll bar, and two for the menus.
    m_pageArea->setLeastPageSize(least - QSize(m_sideList->sizeHint().width() + textUnit(), 2 * textUnit()));
    setMinimumSize(least.boundedTo(room).expandedTo({900, 600}));
    if (!restoreGeometry(profile.settings().value("window/geometry").toByteArray()))
        resize((QSize(1180, 760) * fontGrowth()).boundedTo(room));
}

MainWindow::~MainWindow() {
    // The pages go before the models that they show.
    delete takeCentralWidget();
}

QStringList MainWindow::pageKeys() {
    QStringList keys;
    for (const PageEntry& entry : pageEntries)
        keys.append(entry.key);
    return keys;
}

void MainWindow::showPage(const QString& key) {
    const PageEntry& entry = entryFor(key.isEmpty() ? m_profile.settings().value("window/page").toString() : key,
                                      m_menus.hideBettingAction()->isChecked());
    Page* page = m_pages.value(entry.key);
    if (!page) {
        page = m_games->all.at(static_cast<std::size_t>(entry.game))->createPage(entry.key);
        m_pages.insert(entry.key, page);
        m_stack->addWidget(page);
    }
    // Someone who walks the side list by keyboard stays in it.
    const bool staysInList = m_sideList->hasFocus() && sender() == m_sideList;
    m_stack->setCurrentWidget(page);
    if (!staysInList)
        page->setFocus();
    m_sideList->markPage(entry.key);
    m_menus.showActionsOf(entry.key, *page);
    setWindowTitle(tr(entry.title));
    m_profile.settings().setValue("window/page", entry.key);
}

Page* MainWindow::currentPage() const {
    return static_cast<Page*>(m_stack->currentWidget());
}

void MainWindow::openTreeFile(const QString& path) {
    m_games->questions.openFile(path);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return centralWidget() && moveFocusByLayout(*centralWidget(), next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose([this] { close(); }));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (currentPage() != m_pages.value("questions"))
        showPage("tree");
    openTreeFile(droppedFile(*event->mimeData()));
}

bool MainWindow::mayClose(const std::function<void()>& tryAgain) {
    m_profile.settings().setValue("window/geometry", saveGeometry());
    // Backwards, so that the tree is asked about last: once it may be dropped, nothing must keep the window open.
    return std::all_of(m_games->all.rbegin(), m_games->all.rend(),
                       [&](Wiring* wiring) { return wiring->mayClose(tryAgain); });
}

void MainWindow::chooseLanguage(const QString& language) {
    if (language != m_profile.language() && mayClose([this, language] { chooseLanguage(language); })) {
        m_profile.setLanguage(language);
        emit languageChanged();
    }
    m_menus.markLanguage(m_profile.language());
}

void MainWindow::listPages() {
    const char* group = nullptr;
    for (const PageEntry& entry : pageEntries) {
        if (std::exchange(group, entry.group) != entry.group)
            m_sideList->addGroup(tr(entry.group));
        m_sideList->addPage(entry.key, tr(entry.title));
        m_menus.addPage(entry.key, tr(entry.title));
    }
}

void MainWindow::hideBetting(bool hidden) {
    m_menus.hideBettingAction()->setChecked(hidden);
    for (const PageEntry& entry : pageEntries) {
        m_sideList->setPageHidden(entry.key, hidden && entry.involvesBetting);
        m_menus.setPageHidden(entry.key, hidden && entry.involvesBetting);
    }
    m_games->records.setBettingHidden(hidden);
}

void MainWindow::showRules() {
    showHelp(tr("%1: rules and keys").arg(windowTitle()), currentPage()->helpText());
}

void MainWindow::showAbout() {
    showHelp(tr("About Parlor"),
             tr("## Parlor %1\n\n"
                "Four classic games that know the exact answer, and show it.\n\n"
                "Ctrl+1, Ctrl+2 and so on open a page. F1 gives the rules and keys of the page that is open.\n\n"
                "Your records, settings and question tree are kept in `%2`.\n\n"
                "The translations are model-translated. The starter question tree is model-written, and is in "
                "English only.\n\n"
                "Built with Qt %3 (under the GNU LGPL, version 3), SQLite and Highway.")
                 .arg(PARLOR_VERSION, QDir::toNativeSeparators(m_profile.folder().path()), qVersion()));
}

void MainWindow::showHelp(const QString& title, const QString& markdown) {
    if (!m_help)
        m_help = new HelpDialog(this);
    m_help->setHelp(title, markdown);
    m_help->show();
    m_help->raise();
    m_help->activateWindow();
}

} // namespace parlor
