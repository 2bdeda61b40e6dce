#pragma once

#include <QActionGroup>
#include <QMenu>

#include <array>

class QMainWindow;

namespace parlor {

class Appearance;
class Page;

/// The menu bar: the commands of the page that is shown, above those that hold everywhere.
class MainMenus : public QObject {
    Q_OBJECT

public:
    MainMenus(QMainWindow& window, Appearance& appearance, QMenu& players, QMenu& sound);

    void addPage(const QString& key, const QString& title);
    /// Ctrl and a digit count the first ten pages that are left.
    void setPageHidden(const QString& key, bool hidden);
    void showActionsOf(const QString& key, const Page& page);
    /// Before the page that is shown is destroyed.
    void dropPageActions();
    /// An empty language is the system's.
    void markLanguage(const QString& language);

signals:
    void pageChosen(const QString& key);
    void languageChosen(const QString& language);
    void rulesWanted();
    void aboutWanted();

private:
    void addAppearanceActions(QMainWindow& window, Appearance& appearance, QMenu& sound);
    void addLanguageMenu();

    /// In the order of Page::Menu.
    std::array<QMenu*, 4> m_menus;
    std::array<QAction*, 4> m_firstFixedActions{};
    QList<QAction*> m_pageActions;
    QActionGroup m_pages{this};
    QActionGroup m_languages{this};
};

} // namespace parlor
