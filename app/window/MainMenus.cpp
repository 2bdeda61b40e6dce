#include "app/window/MainMenus.h"

#include "app/window/Appearance.h"
#include "app/window/Translations.h"
#include "views/common/DigitKeys.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"

#include <QMainWindow>
#include <QMenuBar>

namespace parlor {

MainMenus::MainMenus(QMainWindow& window, Appearance& appearance, QMenu& players, QMenu& sound)
    : m_menus{window.menuBar()->addMenu(tr("&File")), window.menuBar()->addMenu(tr("&Edit")),
              window.menuBar()->addMenu(tr("&Game")), window.menuBar()->addMenu(tr("&View"))} {
    for (std::size_t menu = 0; menu < m_menus.size(); ++menu)
        m_firstFixedActions.at(menu) = m_menus.at(menu)->addSeparator();

    QAction* quit = makeAction("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window);
    quit->setMenuRole(QAction::QuitRole);
    connect(quit, &QAction::triggered, &window, &QWidget::close);
    m_menus.front()->addAction(quit);

    addAppearanceActions(window, appearance, sound);
    window.menuBar()->addMenu(&players);

    QAction* rules = makeAction("rules", tr("&Rules and keys"), Qt::Key_F1, &window);
#ifdef Q_OS_MACOS
    rules->setShortcuts({QKeySequence::HelpContents, Qt::Key_F1});
#endif
    QAction* about = makeAction("about", tr("&About Parlor"), {}, &window);
    about->setMenuRole(QAction::AboutRole);
    connect(rules, &QAction::triggered, this, &MainMenus::rulesWanted);
    connect(about, &QAction::triggered, this, &MainMenus::aboutWanted);
    window.menuBar()->addMenu(tr("&Help"))->addActions({rules, about});
    new DigitShortcuts(*window.menuBar());
}

void MainMenus::addPage(const QString& key, const QString& title) {
    QAction* action = makeAction(key + "Page", title, {}, &m_pages);
    action->setCheckable(true);
    action->setData(key);
    connect(action, &QAction::triggered, this, [this, key] { emit pageChosen(key); });
    m_menus.back()->addAction(action);
}

void MainMenus::setPageHidden(const QString& key, bool hidden) {
    QStringView digits = u"1234567890";
    for (QAction* action : m_pages.actions()) {
        if (action->data() == key)
            action->setVisible(!hidden);
        const bool getsDigit = action->isVisible() && !digits.isEmpty();
        action->setShortcut(getsDigit ? Qt::CTRL | static_cast<Qt::Key>(digits.front().unicode()) : QKeySequence());
        digits = digits.sliced(getsDigit ? 1 : 0);
    }
}

void MainMenus::showActionsOf(const QString& key, const Page& page) {
    for (QAction* action : m_pages.actions())
        action->setChecked(action->data() == key);
    dropPageActions();
    for (std::size_t place = 0; place < m_menus.size(); ++place) {
        QMenu* menu = m_menus.at(place);
        const QList<QAction*> actions = page.menuActions(static_cast<Page::Menu>(place));
        menu->insertActions(m_firstFixedActions.at(place), actions);
        menu->menuAction()->setEnabled(!menu->isEmpty());
        m_pageActions += actions;
    }
}

void MainMenus::dropPageActions() {
    for (QAction* action : std::exchange(m_pageActions, {})) {
        for (QMenu* menu : m_menus)
            menu->removeAction(action);
    }
}

void MainMenus::markLanguage(const QString& language) {
    m_languages.actions().constFirst()->setChecked(true);
    for (QAction* action : m_languages.actions()) {
        if (action->data() == language)
            action->setChecked(true);
    }
}

void MainMenus::addAppearanceActions(QMainWindow& window, Appearance& appearance, QMenu& sound) {
    QMenu* view = m_menus.back();
    QMenu* themes = view->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(themes);
    using Choice = std::pair<QString, QString>;
    for (const Choice& choice :
         {Choice("system", tr("As the &system")), Choice("light", tr("&Light")), Choice("dark", tr("&Dark"))}) {
        QAction* action = makeAction(choice.first + "Theme", choice.second, {}, group);
        action->setCheckable(true);
        action->setChecked(appearance.theme() == choice.first);
        connect(action, &QAction::triggered, this, [&appearance, choice] { appearance.setTheme(choice.first); });
        themes->addAction(action);
    }
    addLanguageMenu();
    view->addMenu(&sound);

    QAction* animations = makeAction("animations", tr("&Animations"), {}, &window);
    animations->setCheckable(true);
    animations->setChecked(appearance.isAnimated());
    connect(animations, &QAction::toggled, &appearance, &Appearance::setAnimated);

    QAction* fullScreen = makeAction("fullScreen", tr("&Full screen"), QKeySequence::FullScreen, &window);
    if (fullScreen->shortcut().isEmpty())
        fullScreen->setShortcut(Qt::Key_F11);
    connect(fullScreen, &QAction::triggered, this,
            [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    view->addActions({animations, fullScreen});
    view->addSeparator();
}

void MainMenus::addLanguageMenu() {
    //: Keep the English word in brackets, for someone who has chosen a language that they cannot read.
    QMenu* menu = m_menus.back()->addMenu(tr("La&nguage"));
    m_languages.addAction(makeAction("systemLanguage", tr("As the &system"), {}, menu));
    for (const QString& language : Translations::languages())
        m_languages.addAction(makeAction(language + "Language", Translations::nameOf(language), {}, menu))
            ->setData(language);
    for (QAction* action : m_languages.actions()) {
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, action] { emit languageChosen(action->data().toString()); });
    }
    menu->addActions(m_languages.actions());
}

} // namespace parlor
