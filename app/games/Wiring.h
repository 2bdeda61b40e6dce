#pragma once

#include "app/Profile.h"
#include "models/records/GameStory.h"

#include <functional>
#include <memory>
#include <vector>

class QWidget;

namespace parlor {

class Page;
struct RecordsTab;

/// A page as the side list, the menu and --page know it.
struct PageEntry {
    enum class Section { Play, Study };

    QString key;
    Section section;
    QString title;
    /// Called when the page is first shown in `window`, which then owns it.
    std::function<Page*(QWidget& window)> create;
    bool involvesBetting = false;
};

/// A tab of the Records page.
struct RecordsTabEntry {
    QString title;
    std::function<RecordsTab(Page& recordsPage)> create;
    bool involvesBetting = false;
};

/// Owns one game's models and stored state, and declares what it adds to a window. It outlives every window, and does
/// no work until one of its pages is asked for.
class Wiring : public QObject {
    Q_OBJECT

public:
    explicit Wiring(Profile& profile) : m_profile(profile) {}

    /// These are asked anew for each window, so that their titles are in its language.
    virtual QList<PageEntry> pages() = 0;
    virtual QList<RecordsTabEntry> recordsTabs() { return {}; }
    virtual QList<GameStory> stories() { return {}; }

    /// Opens a file from the command line or a drop, if the game has any use for one. With `reveal`, a page that shows
    /// the file comes to the front.
    virtual void openFile(const QString& /*path*/, bool /*reveal*/) {}
    /// The window is about to go: what is half typed in it must reach the models.
    virtual void collectTypedText() {}
    /// Calls `then` once quitting would lose nothing, after asking if need be; never, if the person cancels.
    virtual void whenSafeToQuit(const std::function<void()>& then) { then(); }
    /// Another player takes over, and every page has gone: the models that are one player's must go too.
    virtual void leavePlayer() {}

signals:
    /// The window shows the page before this returns.
    void pageWanted(const QString& key);
    /// Both are shown on whichever page is open.
    void noticed(const QString& message);
    void failed(const QString& message);

protected:
    Profile& profile() const { return m_profile; }
    PlayerName person() const { return m_profile.person(); }
    Settings& settings() const { return m_profile.settings(); }
    Records& records() const { return m_profile.records(); }

private:
    Profile& m_profile;
};

using Wirings = std::vector<std::unique_ptr<Wiring>>;

/// Every page, in the order of the side list.
QList<PageEntry> pagesOf(const Wirings& wirings);
QList<GameStory> storiesOf(const Wirings& wirings);

} // namespace parlor
