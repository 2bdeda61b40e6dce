#pragma once

#include "models/common/Result.h"
#include "views/common/Page.h"
#include "views/poker/odds/LabReport.h"

#include <optional>

namespace parlor {

/// One tab of the odds page. The page keeps the heading, the main button and the menus, and asks the open tab what they
/// should say and do.
class LabTab : public QWidget {
    Q_OBJECT

public:
    struct Header {
        QString hints;
        QString mainCommand;
        std::optional<bool> canStop = {}; ///< nothing where there is never anything to stop
        QString busyHeading = {};         ///< in place of the page's title, while something runs
    };

    virtual Header header() const = 0;
    virtual void runMainCommand() = 0;
    virtual void stop() {}
    /// Keeps what is shown from changing, for a report of it.
    virtual void holdStill() { stop(); }
    virtual LabReport report() const = 0;
    /// They are in the menu only while the tab is open. The File menu's are under Export too.
    virtual QList<QAction*> commands(Page::Menu /*menu*/) const { return {}; }
    /// Whether it can keep the exact values to itself while a class guesses them.
    virtual bool canHideExactValues() const { return false; }

signals:
    void headerChanged();
    /// The outcome of a command, for the page's notice. An empty text clears it.
    void told(const parlor::Result<QString>& news);
};

} // namespace parlor
