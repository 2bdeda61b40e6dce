#include "tests/app/access/BusyStates.h"
#include "tests/app/connect4/Connect4Window.h"

#include <QRadioButton>

namespace parlor {

class KeyboardTest : public QObject {
    Q_OBJECT

    static QRect placeOf(const QWidget& widget) { return {widget.mapTo(widget.window(), QPoint()), widget.size()}; }

    static QWidgetList controlsIn(const QWidget& front) {
        QWidgetList controls = front.findChildren<QWidget*>();
        controls.removeIf([&front](const QWidget* widget) {
            // The arrow keys move among radio buttons.
            const auto* radio = qobject_cast<const QRadioButton*>(widget);
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &front || widget->focusProxy() ||
                   (widget->focusPolicy() & Qt::TabFocus) == 0 || (radio && !radio->isChecked());
        });
        return controls;
    }

    /// The stops that the key passes until it comes to one again.
    static QWidgetList walk(TestWindow& app, Qt::Key key) {
        QWidgetList stops;
        for (app.press(key); !stops.contains(QApplication::focusWidget()); app.press(key))
            stops.append(QApplication::focusWidget());
        return stops;
    }

    /// A step goes down, or else to the right: along a line, or to the top of the next column.
    static bool readsOn(const QWidget& from, const QWidget& to) {
        const QRect left = placeOf(from);
        const QRect entered = placeOf(to);
        return entered.top() > left.center().y() || entered.left() > left.center().x();
    }

    static QStringList tabFaults(TestWindow& app, QWidget& front) {
        QWidget* before = QApplication::focusWidget();
        const QWidgetList stops = walk(app, Qt::Key_Tab);
        QWidgetList backwards = walk(app, Qt::Key_Backtab);
        before->setFocus();

        QStringList faults;
        for (const QWidget* control : controlsIn(front)) {
            if (!stops.contains(control) || !backwards.contains(control))
                faults.append("Tab misses " + describeWidget(*control));
        }
        QStringList stepsBack;
        for (qsizetype place = 0; place < stops.size(); ++place) {
            const QWidget& from = *stops[place];
            const QWidget& to = *stops[(place + 1) % stops.size()];
            // The round's card floats over the tree, and comes after all that lies below it.
            const QWidget* card = app.shown("treeView") ? app.shown("round") : nullptr;
            const bool entersCard = card && card->isAncestorOf(&to) && !card->isAncestorOf(&from);
            if (!readsOn(from, to) && !entersCard)
                stepsBack.append(describeWidget(from) + " to " + describeWidget(to));
        }
        // One step back closes the circle.
        if (stepsBack.size() > 1)
            faults.append("Tab jumps back from " + stepsBack.join(", and from "));
        return faults;
    }

    static QStringList unseenFocus(TestWindow& app, QWidget& front) {
        QWidget* before = QApplication::focusWidget();
        QStringList faults;
        for (QWidget* stop : walk(app, Qt::Key_Tab)) {
            const QRect around = placeOf(*stop).adjusted(-24, -24, 24, 24);
            stop->setFocus(Qt::TabFocusReason);
            // Tab sets this, and newer Qt forgets it when the focus moves without the key.
            front.setAttribute(Qt::WA_KeyboardFocusChange);
            const QImage focused = front.grab(around).toImage();
            stop->clearFocus();
            if (focused == front.grab(around).toImage())
                faults.append(describeWidget(*stop) + " does not show its focus");
        }
        before->setFocus();
        return faults;
    }

private slots:
    void tabReachesEveryControlInReadingOrder() { QCOMPARE(faultsInBusyStates(tabFaults), ""); }

    void everyStopShowsItsFocus() { QCOMPARE(faultsInBusyStates(unseenFocus), ""); }

    void aPointOfTheGraphIsChosenByKeys() {
        Connect4Window app("classic 7x6");
        app.type("1212121");
        QTRY_VERIFY(app.analysis().review(0) && app.analysis().review(6));
        app.shown("balance")->setFocus(Qt::TabFocusReason);
        for (int step = 0; step < 8; ++step)
            app.press(Qt::Key_Left);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QCOMPARE(app.game().ply(), 2);
    }

    void spaceSortsRecordsByTheFocusedColumn() {
        TestWindow app("records", [](Profile& profile) {
            profile.records().add(
                {RecordKind("connect4"), "classic 7x6", {{{"Ann"}, Outcome::Win}, {{"Bob"}, Outcome::Loss}}, {}});
        });
        app.trigger("showTables");
        const QAbstractItemModel* standings = app.shown<QTableView>("connect4Standings")->model();
        app.shown("connect4Standings")->setFocus(Qt::TabFocusReason);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            app.press(key);
        QCOMPARE(standings->index(0, 0).data(), "Bob");
        app.press(Qt::Key_Space);
        QCOMPARE(standings->index(0, 0).data(), "Ann");
    }
};

PARLOR_TEST(KeyboardTest)

} // namespace parlor

#include "KeyboardTest.moc"
