#include "app/window/MainWindow.h"

#include "app/window/PlayerMenu.h"
#include "app/window/SoundMenu.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/HelpDialog.h"
#include "views/common/Page.h"
#include "views/common/PageArea.h"
#include "views/common/SideList.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/records/players/PlayerPicker.h"
#include "views/records/story/BestBanner.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QStackedWidget>

namespace parlor {

namespace {

const Setting<QString> pageSetting{"window/page"};
const Setting<QByteArray> geometrySetting{"window/geometry"};

QString droppedFile(const QMimeData& data) {
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Profile& profile, const Wirings& wirings)
    : m_profile(profile),
      m_appearance(profile.settings()),
      m_playerMenu(new PlayerMenu(profile, *this)),
      m_menus(*this, m_appearance, *m_playerMenu, *new SoundMenu(profile.settings(), *this)),
      m_wirings(wirings),
      m_entries(pagesOf(wirings)),
      m_picker(new PlayerPicker(*m_playerMenu)),
      m_sideList(new SideList),
      m_bestBanner(new BestBanner),
      m_pageArea(new PageArea),
      m_stack(m_pageArea->stack()) {
    // The window is older than the font that Appearance has set, and would measure its side list in the former one.
    setFont({});
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* side = new QVBoxLayout;
    side->addWidget(m_picker);
    side->addWidget(m_sideList, 1);
    side->addWidget(m_bestBanner);
    layout->addLayout(side);
    layout->addWidget(m_pageArea, 1);
    listPages();
    showPlayer();

    connect(m_sideList, &SideList::pageChosen, this, &MainWindow::showPage);
    connect(&m_menus, &MainMenus::pageChosen, this, &MainWindow::showPage);
    connect(m_playerMenu, &PlayerMenu::listWanted, m_picker, &PlayerPicker::click);
    connect(&profile, &Profile::personChanged, this, &MainWindow::followPlayer);
    connect(&profile.records(), &Records::standingChanged, this, &MainWindow::announceBests);
    m_menus.markLanguage(profile.language());
    connect(&m_menus, &MainMenus::languageChosen, &profile, &Profile::setLanguage);
    connect(&m_menus, &MainMenus::rulesWanted, this, &MainWindow::showRules);
    connect(&m_menus, &MainMenus::aboutWanted, this, &MainWindow::showAbout);
    for (const auto& wiring : wirings)
        connect(wiring.get(), &Wiring::pageWanted, this, &MainWindow::showPage);

    setAcceptDrops(true);
    const QSize least = QSize(900, 600) * fontGrowth();
    const QSize room = screen()->availableSize() * 0.95;
    // Less a line for a scroll bar, and two for the menus.
    m_pageArea->setLeastPageSize(least - QSize(m_sideList->sizeHint().width() + textUnit(), 2 * textUnit()));
    setMinimumSize(least.boundedTo(room).expandedTo({900, 600}));
    if (!restoreGeometry(profile.settings().get(geometrySetting)))
        resize((QSize(1180, 760) * fontGrowth()).boundedTo(room));
}

MainWindow::~MainWindow() {
    // The pages go before what they share, such as the painter of cards.
    delete takeCentralWidget();
}

void MainWindow::showPage(const QString& key) {
    const PageEntry& entry = entryFor(key.isEmpty() ? m_profile.settings().get(pageSetting) : key);
    Page* page = m_pages.value(entry.key);
    if (!page) {
        page = entry.create(*this);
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
    setWindowTitle(entry.title);
    m_profile.settings().set(pageSetting, entry.key);
}

Page* MainWindow::currentPage() const {
    return static_cast<Page*>(m_stack->currentWidget());
}

void MainWindow::openFile(const QString& path, bool reveal) {
    for (const auto& wiring : m_wirings)
        wiring->openFile(path, reveal);
}

void MainWindow::dropPages() {
    m_bestBanner->hide();
    m_menus.dropPageActions();
    // The open page goes last, so that no other comes into view meanwhile.
    const Page* open = currentPage();
    for (const Page* page : std::exchange(m_pages, {})) {
        if (page != open)
            delete page;
    }
    delete open;
}

void MainWindow::rememberGeometry() {
    m_profile.settings().set(geometrySetting, saveGeometry());
}

bool MainWindow::focusNextPrevChild(bool next) {
    return centralWidget() && moveFocusByLayout(*centralWidget(), next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_closing != Closing::Agreed) {
        rememberGeometry();
        m_closing = Closing::Checking;
        // With nothing to ask or wait for, this comes before the event is answered.
        const auto agree = [window = QPointer(this)] {
            if (window && std::exchange(window->m_closing, Closing::Agreed) != Closing::Checking)
                window->close();
        };
        whenRecordsAreSafe([this, agree] { whenGamesAreSafe(0, agree); });
    }
    event->setAccepted(std::exchange(m_closing, Closing::No) == Closing::Agreed);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFile(droppedFile(*event->mimeData()), true);
}

/// The first page stands in for a hidden one, and for an unknown one that a later version left in the settings.
const PageEntry& MainWindow::entryFor(const QString& key) const {
    const auto entry = std::ranges::find(m_entries, key, &PageEntry::key);
    return entry == m_entries.end() || (entry->involvesBetting && m_profile.hidesBetting()) ? m_entries.front()
                                                                                            : *entry;
}

void MainWindow::whenRecordsAreSafe(const std::function<void()>& then) {
    if (const Status stored = m_profile.records().database().flush(RecordsDatabase::Patience::Long); !stored) {
        askToChoose(this, tr("Your latest games are not stored yet."), stored.error(),
                    {{"tryAgain", tr("&Try again"), QMessageBox::AcceptRole, [this] { close(); }},
                     {"quitAnyway", tr("&Quit and lose them"), QMessageBox::DestructiveRole, then}});
    } else {
        then();
    }
}

void MainWindow::whenGamesAreSafe(std::size_t first, const std::function<void()>& then) {
    if (first == m_wirings.size()) {
        then();
        return;
    }
    m_wirings[first]->whenSafeToQuit([window = QPointer(this), first, then] {
        if (window)
            window->whenGamesAreSafe(first + 1, then);
    });
}

void MainWindow::listPages() {
    std::optional<PageEntry::Section> section;
    for (const PageEntry& entry : std::as_const(m_entries)) {
        if (std::exchange(section, entry.section) != entry.section)
            m_sideList->addGroup(entry.section == PageEntry::Section::Play ? tr("Play") : tr("Study"));
        m_sideList->addPage(entry.key, entry.title);
        m_menus.addPage(entry.key, entry.title);
    }
}

void MainWindow::followPlayer() {
    const bool isAnother = m_pages.isEmpty();
    m_entries = pagesOf(m_wirings);
    showPlayer();
    if (!isAnother && m_pages.value(entryFor(m_profile.settings().get(pageSetting)).key) == currentPage())
        return;
    showPage({});
    Announcer::say(*currentPage(), m_picker->accessibleName());
}

void MainWindow::showPlayer() {
    m_picker->setPlayer(m_profile.player());
    const bool hidden = m_profile.hidesBetting();
    for (const PageEntry& entry : std::as_const(m_entries)) {
        m_sideList->setPageHidden(entry.key, hidden && entry.involvesBetting);
        m_menus.setPageHidden(entry.key, hidden && entry.involvesBetting);
    }
}

void MainWindow::announceBests(RecordKind kind, const Standing& before, const Standing& after) {
    // A round may end as its player leaves.
    if (m_pages.isEmpty())
        return;
    for (const GameStory& game : storiesOf(m_wirings)) {
        for (const BestRule& rule : game.bests) {
            if (rule.kind != kind || !rule.wasSet(before, after))
                continue;
            const PersonalBest best{rule, after.variant, rule.valueIn(after).value_or(0)};
            Announcer::say(*currentPage(), m_bestBanner->announce(after.player, best));
        }
    }
}

void MainWindow::showRules() {
    const QString everywhere = tr("### On every page\n\n"
                                  "| Key | Does |\n|---|---|\n"
                                  "| F4 | Chooses who is playing. Each player's games wait for them. |\n"
                                  "| F8 | Turns the sound off or on. The volume is in the View menu. |\n"
                                  "| Ctrl+1 to Ctrl+9, Ctrl+0 | Open the pages, in the order of the list. |\n");
    showHelp(tr("%1: rules and keys").arg(windowTitle()), currentPage()->helpText() + "\n\n" + everywhere);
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
