#pragma once

#include <QObject>

#include <functional>

namespace parlor {

class Page;
class Profile;

/// Joins one game's models to its pages, the settings and the records. It outlives its pages, and does no work until
/// one of them is asked for.
class Wiring : public QObject {
    Q_OBJECT

public:
    explicit Wiring(Profile& profile) : m_profile(profile) {}

    /// Called once for each of the game's page keys, when that page is first shown. The window owns the page.
    virtual Page* createPage(const QString& key) = 0;

    /// False keeps the window open while the person is asked about unsaved work; `closeAgain` then tries once more.
    virtual bool mayClose(const std::function<void()>& /*closeAgain*/) { return true; }

signals:
    /// The window shows the page before this returns.
    void pageWanted(const QString& key);

protected:
    Profile& profile() const { return m_profile; }

private:
    Profile& m_profile;
};

} // namespace parlor
