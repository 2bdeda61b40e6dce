#include "models/poker/odds/StatisticsModel.h"
#include "tests/app/access/BusyStates.h"
#include "tests/app/connect4/Connect4Window.h"
#include "tests/app/poker/PokerTableWindow.h"
#include "views/common/Announcer.h"
#include "views/common/Page.h"

#include <QAccessible>

namespace parlor {

/// What a screen reader is given.
class AccessTest : public QObject {
    Q_OBJECT

    /// Hears the page that is open. That Qt passes it on is checked by tests/access/read-through-atspi.
    class Listener {
    public:
        explicit Listener(TestWindow& app)
            : m_spy(app.window().currentPage()->findChild<Announcer*>(), &Announcer::announced) {}

        /// All that was announced since the last call, with a "|" between the pieces.
        QString heard() {
            QStringList pieces;
            while (!m_spy.isEmpty())
                pieces.append(m_spy.takeFirst().constFirst().toString().split('\n'));
            return pieces.join('|');
        }

    private:
        QSignalSpy m_spy;
    };

    static QString nameOf(QWidget* widget) {
        return widget ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) : QString();
    }

    static QString cellName(QWidget* view, int row, int column) {
        // With no screen reader running, Qt does not keep the cells that it has handed out up to date.
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(view)));
        const QAccessibleInterface* cell =
            QAccessible::queryAccessibleInterface(view)->tableInterface()->cellAt(row, column);
        return cell ? cell->text(QAccessible::Name) : QString();
    }

    static QStringList namelessControls(TestWindow& /*app*/, QWidget& front) {
        QStringList faults;
        for (QWidget* widget : front.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus || widget->focusProxy())
                continue;
            // On Linux, Qt names a combo box by its choice, and a reader adds the label that it belongs to.
            const bool isLabelled =
                !QAccessible::queryAccessibleInterface(widget)->relations(QAccessible::Label).isEmpty();
            const QString name = widget->inherits("QComboBox") ? widget->accessibleName() : nameOf(widget);
            if (name.isEmpty() && !isLabelled)
                faults.append(describeWidget(*widget) + " has no name");
            const auto* view = qobject_cast<QTableView*>(widget);
            for (int row = 0; view && row < view->model()->rowCount(); ++row) {
                if (cellName(widget, row, 0).isEmpty())
                    faults.append(describeWidget(*widget) + " has a row without a name");
            }
        }
        return faults;
    }

private slots:
    void everyControlAndRowHasAName() { QCOMPARE(faultsInBusyStates(namelessControls), ""); }

    void connectFourNamesCellsTurnsAndTheResult() {
        Connect4Window app("classic 7x6");
        QCOMPARE(nameOf(app.shown("heading")), "Ann's turn");
        Listener listener(app);
        app.type("1");
        QCOMPARE(listener.heard(), "Ann: Drop in column 1|Bob's turn");
        app.type("21212");
        QCOMPARE(cellName(&app.board(), 5, 1), "Column 2, row 1: yellow");
        QCOMPARE(cellName(&app.board(), 2, 0), "Column 1, row 4: empty");
        listener.heard();
        app.type("1");
        QCOMPARE(listener.heard(), "Ann: Drop in column 1|Ann wins");
        QCOMPARE(cellName(&app.board(), 2, 0), "Column 1, row 4: red, in the winning line");
        QTRY_VERIFY(app.analysis().review(0) && app.analysis().review(6));
        VERIFY_CONTAINS(cellName(app.shown("balance"), 7, 0), "Drop in column 1. ");
    }

    void aRefusedMoveIsSaid() {
        Connect4Window app("classic 7x6");
        app.type("111111");
        Listener listener(app);
        app.type("1");
        QVERIFY(listener.heard().contains("full"));
    }

    void theTableNamesCardsMovesAndTheResult() {
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = {500, 500}, .button = 1, .moves = {{}, {}}});
        QVERIFY(app.awaitTurn());
        QCOMPARE(nameOf(app.shown("heading")), "Choose your discards");
        const QString card = nameOf(app.shown("ownCard2"));
        QVERIFY2(QRegularExpression("^\\w+ of (clubs|diamonds|hearts|spades)$").match(card).hasMatch(),
                 qPrintable(card));
        Listener listener(app);
        app.type("2");
        QCOMPARE(listener.heard(), "Discard " + card);
        QVERIFY(QAccessible::queryAccessibleInterface(app.shown("ownCard2"))->state().checked);
        app.type("2");
        QCOMPARE(listener.heard(), "Keep " + card);
        app.callToTheEnd();
        app.settle();
        const QString said = listener.heard();
        for (const QString& part : {QString("You stand pat"), QString("Fox shows"), app.heading()})
            QVERIFY2(said.contains(part), qPrintable(said));
        VERIFY_CONTAINS(app.shown("seat1")->accessibleDescription(), " of ");

        app.window().showPage("records");
        app.trigger("showTables");
        app.shown("recordTabs")->setFocus();
        for (int tab = 0; tab < 3; ++tab)
            app.press(Qt::Key_Right);
        QCOMPARE(cellName(app.shown("chipsChart"), 0, 0), "Hand: 0\nIn all: 0");
    }

    void eachQuestionIsSaidOnce() {
        TestWindow app("questions");
        Listener listener(app);
        app.type("y");
        QString said;
        QTRY_VERIFY(!said.append(listener.heard()).isEmpty());
        QCOMPARE(said, nameOf(app.shown("prompt")));
    }

    void aGuessIsAnsweredAloudAndTheChartNamesItsBars() {
        TestWindow app("guess");
        Listener listener(app);
        app.type("100");
        app.press(Qt::Key_Return);
        QCOMPARE(listener.heard(), "My number is lower than 100.");
        QCOMPARE(cellName(app.shown("numberBoard"), 0, 9), "100: lower");
        app.type("x");
        app.press(Qt::Key_Return);
        QVERIFY(listener.heard().contains("from 1 to 100"));
        app.trigger("whyHalving");
        QCOMPARE(cellName(app.shown("replay"), 0, 0), "100: lower, 99 left");
        QCOMPARE(cellName(app.shown("guessChart"), 6, 1), "Secrets found at guess 7: 37");
    }

    void theOddsChartsNameTheirValuesAndTheVerdictIsSaid() {
        TestWindow app("odds");
        Listener listener(app);
        app.trigger("newDeal");
        QTRY_COMPARE(app.text("advanceDealButton"), "Deal");
        app.settle();
        const QString said = listener.heard();
        VERIFY_CONTAINS(said, "The deal looks");
        QVERIFY2(!said.contains("a second"), qPrintable(said));
        QCOMPARE(cellName(app.shown("oddsBars"), 5, StatisticsModel::Exact), "Flush, Exact: 0.19654%");
        auto* line = app.shown<QTableView>("convergence");
        VERIFY_CONTAINS(cellName(line, line->model()->rowCount() - 1, 0), "after 5,000,000 hands");
    }

    void theAdvisorNamesCardsAndSaysTheGrade() {
        TestWindow app("advisor");
        app.fill("typedHand", "AS KS 9S 4H 4D");
        QCOMPARE(cellName(app.shown("hand"), 0, 0), "ace of spades");
        QCOMPARE(cellName(app.shown("deck"), 0, 0), "two of clubs");
        QCOMPARE(cellName(app.shown("holds"), 0, 0), "four of hearts and four of diamonds");
        Listener listener(app);
        app.trigger("practice");
        const QString card = cellName(app.shown("hand"), 0, 0);
        QVERIFY(listener.heard().contains(card + ", "));
        app.type("1");
        QCOMPARE(listener.heard(), "Hold " + card);
        app.press(Qt::Key_Return);
        QCOMPARE(listener.heard(), app.heading() + '|' + app.text("verdict") + '|' + app.text("reason"));
    }

    void aPageIsSilentUntilItIsShown() {
        Connect4Window app;
        const Connect4Game& game = app.game();
        Listener listener(app);

        QTest::keyClick(&app.board(), '4');
        app.window().showPage("records");
        QTRY_COMPARE(game.ply(), 2);
        app.settle();
        QVERIFY(!listener.heard().contains("Your turn"));
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(listener.heard(), "Your turn|" + app.text("hints"));
    }
};

PARLOR_TEST(AccessTest)

} // namespace parlor

#include "AccessTest.moc"
