#pragma once

#include "models/poker/table/HandRecord.h"
#include "tests/app/TestWindow.h"

#include <QListWidget>

namespace parlor {

/// The window at the table, in the middle of a given hand, with computers that move at once unless `speed` says
/// otherwise.
class PokerTableWindow : public TestWindow {
public:
    explicit PokerTableWindow(const HandRecord& record, const QString& speed = "instant")
        : TestWindow("table", [&](Profile& profile) {
              profile.settings().set<QString>({"table/speed"}, speed);
              storeState(profile, "table", record.toMap());
          }) {}

    bool offers(const QString& command) const {
        const QWidget* button = shown(command + "Button");
        return button && button->isEnabled();
    }

    /// Waits until the person has something to decide.
    bool awaitTurn() const {
        return QTest::qWaitFor([this] { return offers("call") || offers("standPat") || offers("nextHand"); });
    }

    void callToTheEnd() {
        while (awaitTurn() && !offers("nextHand"))
            press(offers("call") ? Qt::Key_C : Qt::Key_S);
    }

    QString log() const {
        QStringList lines;
        const auto* list = shown<QListWidget>("handLog");
        for (int row = 0; row < list->count(); ++row)
            lines.append(list->item(row)->text());
        return lines.join('\n');
    }
};

} // namespace parlor
