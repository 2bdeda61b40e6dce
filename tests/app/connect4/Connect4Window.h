#pragma once

#include "models/connect4/BoardNotation.h"
#include "tests/app/TestWindow.h"
#include "views/connect4/Connect4Page.h"
#include "views/connect4/board/BoardView.h"

#include <QClipboard>

namespace parlor {

/// The real window, open at Connect Four.
class Connect4Window : public TestWindow {
public:
    /// As on a first start.
    Connect4Window() : TestWindow("connect4") {}

    /// As if Ann and Bob had been chosen to play this variant.
    explicit Connect4Window(const QString& variant)
        : TestWindow("connect4", [&variant](Profile& profile) {
              storeState(profile, "connect4/setup", {{"variant", variant}, {"redName", "Ann"}, {"yellowName", "Bob"}});
          }) {}

    const Connect4Page& page() const { return *window().findChild<Connect4Page*>(); }
    BoardView& board() const { return *shown<BoardView>("board"); }
    const BoardModel& model() const { return *qobject_cast<BoardModel*>(board().model()); }
    const Connect4Game& game() const { return page().game(); }
    const GameAnalysis& analysis() const { return page().analysis(); }
    QString moves() const { return BoardNotation::game(game().line()); }
    QString banner() const { return board().banner().text(); }
    QList<GameRecord> records() { return profile().records().games(RecordKind("connect4"), 100); }

    /// The column and the row count from 1, from the left and the floor.
    void clickCell(int column, int row, Qt::MouseButton button = Qt::LeftButton) {
        const QRect cell = board().visualRect(model().indexOf({column - 1, row - 1}));
        QTest::mouseClick(board().viewport(), button, {}, cell.center());
        settle();
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    /// Presses a key in one of the set-up dialog's controls.
    void pressIn(const QString& name, Qt::Key key, int times = 1) {
        QVERIFY2(shown(name), qPrintable(name));
        shown(name)->setFocus();
        for (; times > 0; --times)
            press(key);
    }
};

} // namespace parlor
