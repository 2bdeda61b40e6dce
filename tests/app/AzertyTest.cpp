#include "tests/app/connect4/Connect4Window.h"
#include "tests/app/poker/PokerTableWindow.h"

#include <QTableView>

namespace parlor {

/// The events are those that X11 sends under a French layout; tests/platforms/play-every-page uses the real one.
class AzertyTest : public QObject {
    Q_OBJECT

    static void send(TestWindow& app, int digit, QChar typed, Qt::KeyboardModifiers modifiers) {
        app.settle();
        QKeyEvent press(QEvent::KeyPress, typed.toUpper().unicode(), modifiers, digit == 0 ? 19 : 9 + digit, 0, 0,
                        modifiers.testFlag(Qt::ControlModifier) ? QString() : typed);
        QApplication::sendEvent(QApplication::focusWidget(), &press);
        app.settle();
    }

    static void pressKeyOf(TestWindow& app, int digit, Qt::KeyboardModifiers modifiers = {}) {
        const QStringView row = modifiers.testFlag(Qt::ShiftModifier) ? u"0123456789" : u"à&é\"'(-è_ç";
        send(app, digit, row[digit], modifiers);
    }

    static void addBothWays() {
        QTest::addColumn<Qt::KeyboardModifiers>("shift");
        QTest::newRow("with Shift") << Qt::KeyboardModifiers(Qt::ShiftModifier);
        QTest::newRow("without") << Qt::KeyboardModifiers();
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("Other systems give keys other codes");
#endif
    }

    void digitsWorkOnEveryPage_data() { addBothWays(); }

    void digitsWorkOnEveryPage() {
        QFETCH(Qt::KeyboardModifiers, shift);
        Connect4Window app("classic 7x6");
        for (int column = 1; column <= 7; ++column)
            pressKeyOf(app, column, shift);
        QCOMPARE(app.moves(), "1234567");

        pressKeyOf(app, 3, shift | Qt::ControlModifier);
        const QString first = app.text("prompt");
        pressKeyOf(app, 2, shift);
        QVERIFY(app.text("prompt") != first);

        pressKeyOf(app, 7, shift | Qt::ControlModifier);
        app.fill("typedHand", "10s js 3s qs ks");
        app.shown("hand")->setFocus();
        pressKeyOf(app, 2, shift);
        QCOMPARE(app.shown<QTableView>("holds")->selectionModel()->selectedRows().value(0).data(), "TS QS KS");

        pressKeyOf(app, 0, shift | Qt::ControlModifier);
        QCOMPARE(app.window().windowTitle(), "Records");
    }

    void digitsMarkDiscards_data() { addBothWays(); }

    void digitsMarkDiscards() {
        QFETCH(Qt::KeyboardModifiers, shift);
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = {500, 500}, .seed = 1});
        while (app.awaitTurn() && app.offers("call"))
            app.press(Qt::Key_C);
        pressKeyOf(app, 1, shift);
        pressKeyOf(app, 5, shift);
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.log(), "You draw 2");
    }

    void aFieldGetsTheKeysOwnCharacter() {
        TestWindow app("odds");
        app.fill("seed", "");
        pressKeyOf(app, 2);
        QCOMPARE(app.text("seed"), "é");
    }

    void theSignsAboveQwertysDigitsAreNoDigits() {
        Connect4Window app("classic 7x6");
        send(app, 1, u'!', Qt::ShiftModifier);
        send(app, 2, u'2', {});
        QCOMPARE(app.moves(), "2");
    }
};

PARLOR_TEST(AzertyTest)

} // namespace parlor

#include "AzertyTest.moc"
