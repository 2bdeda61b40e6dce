#pragma once

#include "app/Profile.h"
#include "app/window/MainWindow.h"
#include "app/window/Translations.h"

#include <optional>

namespace parlor {

/// Owns the profile and each game's models, and builds a window over them. Texts are set as a window is built, so a
/// change of language builds another; the games go on through it.
class Program : public QObject {
    Q_OBJECT

public:
    /// Writes nothing and builds nothing yet.
    Program(const QDir& dataFolder, std::uint64_t seed, const QLocale& system);

    Profile& profile() { return m_profile; }
    /// The names that --page takes.
    QStringList pageKeys() const;

    /// Builds the window, not yet shown, at that page; an empty key is the page that was open last time.
    void start(const QString& page);
    /// Lasts until the language changes.
    MainWindow& window() { return *m_window; }

protected:
    /// macOS hands over the file of "Open With" as an event, and not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildWindow(const QString& page);
    void rebuildWindow();
    void leavePlayer();
    void showError(const QString& message);

    Profile m_profile;
    QLocale m_system;
    std::optional<Translations> m_translations;
    Wirings m_wirings;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace parlor
