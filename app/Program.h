#pragma once

#include "app/window/MainWindow.h"
#include "app/window/Translations.h"

#include <optional>

namespace parlor {

/// The window in the person's language. Texts are set as the window is built, so a change of language builds it anew,
/// from what each game keeps for the next start.
class Program : public QObject {
    Q_OBJECT

public:
    Program(Profile& profile, const QLocale& system);

    /// Lasts until the language changes.
    MainWindow& window() { return *m_window; }

private:
    void buildWindow();
    void rebuildWindow();

    Profile& m_profile;
    QLocale m_system;
    std::optional<Translations> m_translations;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace parlor
