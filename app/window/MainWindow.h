#pragma once

#include "app/games/Wiring.h"
#include "app/window/Appearance.h"
#include "app/window/MainMenus.h"

#include <QMainWindow>

class QStackedWidget;

namespace parlor {

class BestBanner;
class HelpDialog;
class PageArea;
class PlayerMenu;
class PlayerPicker;
class SideList;

/// The one window: the menu bar, the side list, and the pages that the wirings declare, each built when it is first
/// shown. It holds no game, so it can be thrown away and built again.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Profile& profile, const Wirings& wirings);
    ~MainWindow() override;

    /// An empty key shows the page that was open last time.
    void showPage(const QString& key);
    Page* currentPage() const;
    /// Hands a file to the games, as from the command line. With `reveal`, a page that shows it comes to the front.
    void openFile(const QString& path, bool reveal = false);
    /// Destroys every page, as another player takes over. The one that was open is built again once they have.
    void dropPages();
    void rememberGeometry();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Closing { No, Checking, Agreed };

    const PageEntry& entryFor(const QString& key) const;
    void whenRecordsAreSafe(const std::function<void()>& then);
    void whenGamesAreSafe(std::size_t first, const std::function<void()>& then);
    void listPages();
    void followPlayer();
    void showPlayer();
    void announceBests(RecordKind kind, const Standing& before, const Standing& after);
    void showRules();
    void showAbout();
    void showHelp(const QString& title, const QString& markdown);

    Profile& m_profile;
    Appearance m_appearance;
    PlayerMenu* m_playerMenu;
    MainMenus m_menus;
    const Wirings& m_wirings;
    QList<PageEntry> m_entries;
    PlayerPicker* m_picker;
    SideList* m_sideList;
    BestBanner* m_bestBanner;
    PageArea* m_pageArea;
    QStackedWidget* m_stack;
    HelpDialog* m_help = nullptr;
    QHash<QString, Page*> m_pages;
    Closing m_closing = Closing::No;
};

} // namespace parlor
