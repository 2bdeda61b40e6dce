#pragma once

#include "app/window/Appearance.h"
#include "app/window/MainMenus.h"

#include <QMainWindow>

#include <functional>
#include <memory>

class QStackedWidget;

namespace parlor {

class HelpDialog;
class Page;
class PageArea;
class Profile;
class SideList;
class Wiring;

/// The one window: the menu bar, the side list, and the pages, each built when it is first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Profile& profile);
    ~MainWindow() override;

    /// The names that --page takes.
    static QStringList pageKeys();

    /// An empty key shows the page that was open last time.
    void showPage(const QString& key);
    Page* currentPage() const;
    /// Opens a question tree, as from the command line.
    void openTreeFile(const QString& path);

signals:
    /// The profile has another language, and nothing would be lost with this window.
    void languageChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Games;

    bool mayClose(const std::function<void()>& tryAgain);
    void chooseLanguage(const QString& language);
    void listPages();
    void hideBetting(bool hidden);
    void showRules();
    void showAbout();
    void showHelp(const QString& title, const QString& markdown);

    Profile& m_profile;
    Appearance m_appearance;
    MainMenus m_menus;
    std::unique_ptr<Games> m_games;
    SideList* m_sideList;
    PageArea* m_pageArea;
    QStackedWidget* m_stack;
    HelpDialog* m_help = nullptr;
    QHash<QString, Page*> m_pages;
};

} // namespace parlor
