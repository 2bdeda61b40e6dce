#pragma once

#include "tests/app/TestWindow.h"

#include <QMenu>

namespace parlor {

/// The window of a family in which Ann is playing, and Bob waits for his turn.
class FamilyWindow : public TestWindow {
public:
    explicit FamilyWindow(const QString& page, const std::function<void(Profile&)>& prepare = {})
        : TestWindow(page, [&prepare](Profile& profile) {
              profile.settings().set<QString>({"table/speed"}, "instant");
              QVERIFY(profile.editPlayer(profile.person(), {"Ann"}));
              QVERIFY(profile.records().addPerson({"Bob", Badge::of(Animal::Owl)}));
              if (prepare)
                  prepare(profile);
          }) {
        // The new name has made the games read their states before `prepare` stored any.
        restart(page);
    }

    QString playing() const { return shown("playerPicker")->accessibleName().section(": ", 1); }

    /// By the keyboard.
    void switchTo(const QString& name) {
        press(Qt::Key_F4);
        auto* menu = shown<QMenu>("playerMenu");
        QVERIFY(menu);
        for (int step = 0; step < 20 && menu->activeAction()->text() != name; ++step)
            QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
        QCOMPARE(playing(), name);
    }
};

} // namespace parlor
