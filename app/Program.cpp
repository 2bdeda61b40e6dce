#include "app/Program.h"

#include "app/games/Games.h"
#include "views/common/Page.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace parlor {

Program::Program(const QDir& dataFolder, std::uint64_t seed, const QLocale& system)
    : m_profile(dataFolder, seed), m_system(system) {
    wireGames(m_profile, m_wirings);
    connect(&m_profile, &Profile::personLeaving, this, &Program::leavePlayer);
    // Queued, since the window's own menu is still at work.
    connect(&m_profile, &Profile::languageChanged, this, &Program::rebuildWindow, Qt::QueuedConnection);
    // Queued, since the news may come while the page that will show it is still being built.
    connect(&m_profile.records(), &Records::trouble, this, &Program::showError, Qt::QueuedConnection);
    connect(&m_profile.settings(), &Settings::saveFailed, this, &Program::showError, Qt::QueuedConnection);
    for (const auto& wiring : m_wirings) {
        connect(wiring.get(), &Wiring::failed, this, &Program::showError, Qt::QueuedConnection);
        connect(
            wiring.get(), &Wiring::noticed, this,
            [this](const QString& message) { m_window->currentPage()->showNotice(message); }, Qt::QueuedConnection);
    }
}

QStringList Program::pageKeys() const {
    QStringList keys;
    for (const PageEntry& entry : pagesOf(m_wirings))
        keys.append(entry.key);
    return keys;
}

void Program::start(const QString& page) {
    m_profile.open();
    buildWindow(page);
    qApp->installEventFilter(this);
}

bool Program::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    m_window->openFile(static_cast<QFileOpenEvent*>(event)->file(), true);
    return true;
}

void Program::buildWindow(const QString& page) {
    QLocale::setDefault(Translations::localeFor(m_profile.language(), m_system));
    m_translations.emplace(QLocale());
    m_window = std::make_unique<MainWindow>(m_profile, m_wirings);
    m_window->showPage(page);
}

void Program::rebuildWindow() {
    for (const auto& wiring : m_wirings)
        wiring->collectTypedText();
    m_window->rememberGeometry();
    // Destroying the last visible window would end the program.
    m_window->hide();
    m_window.reset();
    buildWindow({});
    m_window->show();
}

void Program::leavePlayer() {
    for (const auto& wiring : m_wirings)
        wiring->collectTypedText();
    if (m_window)
        m_window->dropPages();
    for (const auto& wiring : m_wirings)
        wiring->leavePlayer();
}

void Program::showError(const QString& message) {
    if (m_window)
        m_window->currentPage()->showError(message);
}

} // namespace parlor
