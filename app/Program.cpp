#include "app/Program.h"

#include "app/Profile.h"

namespace parlor {

Program::Program(Profile& profile, const QLocale& system) : m_profile(profile), m_system(system) {
    buildWindow();
}

void Program::buildWindow() {
    QLocale::setDefault(Translations::localeFor(m_profile.language(), m_system));
    m_translations.emplace(QLocale());
    m_window = std::make_unique<MainWindow>(m_profile);
    // Queued, since the window's own menu is still at work.
    connect(m_window.get(), &MainWindow::languageChanged, this, &Program::rebuildWindow, Qt::QueuedConnection);
}

void Program::rebuildWindow() {
    // Destroying the last visible window would end the program.
    m_window->hide();
    m_window.reset();
    buildWindow();
    m_window->showPage({});
    m_window->show();
}

} // namespace parlor
