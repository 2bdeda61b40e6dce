#include "models/poker/PokerNames.h"
#include "tests/app/poker/PokerTableWindow.h"
#include "tests/models/poker/table/TableScript.h"
#include "views/common/Page.h"
#include "views/poker/table/MoveButtons.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/felt/FeltLayout.h"

#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

namespace parlor {

class PokerTablePlayTest : public QObject {
    Q_OBJECT

    /// The person has the button, and so the first word, against an Easy.
    static HandRecord headsUp() { return {.level = DrawOpponent::Easy, .stacks = {500, 500}, .seed = 7}; }

    /// The person holds four hearts and a black card below them, and is about to draw.
    static HandRecord fourHearts() {
        HandRecord record{.level = DrawOpponent::Easy, .stacks = {500, 500}, .button = 1, .moves = {{}, {}}};
        for (;; ++record.seed) {
            const SeatView view = record.replay()->viewOf(0);
            const unsigned hearts = CardSet(view.cards).ranksOf(Card::Hearts);
            if (std::popcount(hearts) == 4 && hearts % 2 == 0 && CardSet(view.cards).ranksOf(Card::Clubs) == 1)
                return record;
        }
    }

    static QString wordsIn(const QWidget* panel) {
        QStringList words;
        for (const QLabel* label : panel->findChildren<QLabel*>()) {
            if (label->isVisible())
                words.append(label->text());
        }
        return words.join('|');
    }

private slots:
    void aFirstStartDealsAHand() {
        const TestWindow app("table");
        VERIFY_CONTAINS(app.text("hints"), "Medium · limit 10/20 · hand 1");
        QVERIFY(app.shown("seat3") && !app.shown("seat4"));
        VERIFY_CONTAINS(app.shown("ownCard1")->accessibleName(), " of ");
    }

    void aHandEndsInAFoldAndTheStacksSurviveARestart() {
        PokerTableWindow app(headsUp());
        QCOMPARE(app.text("callButton"), "Call 5");
        QCOMPARE(app.text("raiseButton"), "Raise to 20");
        app.press(Qt::Key_F);
        QCOMPARE(app.heading(), "Fox wins 10");
        QCOMPARE(app.text("tableMiddle"), "Everyone else folded.");
        app.restart();
        QCOMPARE(app.text("seat0"), "You · 495 · folded");
        QCOMPARE(app.profile().records().standing(PlayerName::anonymous(), RecordKind("table"), "easy 2").totalScore,
                 -5.0);
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("hints"), "hand 2");
        VERIFY_CONTAINS(app.log(), "You post a blind of 10");
    }

    void aHandIsPlayedToAShowdownByKeys() {
        PokerTableWindow app(fourHearts());
        QCOMPARE(app.heading(), "Choose your discards");
        app.press(Qt::Key_Return);
        app.type("151");
        QCOMPARE(app.text("drawButton"), "Draw 1");
        app.press(Qt::Key_Return);
        for (int place = 1; place <= 5; ++place)
            QVERIFY(app.shown("ownCard" + QString::number(place))->accessibleName() != "two of clubs");
        const QString before = app.log();
        app.restart();
        QVERIFY(app.log().startsWith(before));
        app.callToTheEnd();
        VERIFY_CONTAINS(app.log(), "You show");
        VERIFY_CONTAINS(app.log(), "Fox shows");
        VERIFY_CONTAINS(app.text("tableMiddle"), " beat");
    }

    void aClickMeantForTheLastButtonsIsNotTaken() {
        MoveButtons::Moment now;
        PokerTableWindow app(fourHearts());
        now = std::chrono::steady_clock::now();
        app.shown<MoveButtons>()->setClock([&now] { return now; });
        app.click("ownCard5");
        now += MoveButtons::settlingTime;
        app.click("drawButton");
        QVERIFY(app.awaitTurn());
        const QString before = app.log();
        VERIFY_CONTAINS(before, "You draw 1");
        app.click("callButton");
        QCOMPARE(app.log(), before);
        now += MoveButtons::settlingTime;
        app.click("callButton");
        VERIFY_CONTAINS(app.log().sliced(before.size()), "You check");
    }

    void aNewTableRecordsTheHandInPlay() {
        PokerTableWindow app(headsUp());
        app.trigger("newTable");
        app.click("openTable");
        QCOMPARE(app.profile().records().standing(PlayerName::anonymous(), RecordKind("table"), "easy 2").totalScore,
                 -5.0);
    }

    void theCoachGivesExactOutcomesPotOddsAndAdvice() {
        PokerTableWindow app(fourHearts());
        QVERIFY(!app.shown("coachPanel"));
        app.type("h5");
        // Nine hearts and twelve cards that pair, among 47.
        VERIFY_CONTAINS(wordsIn(app.shown("coachFacts")), "Flush|19.1%|Pair|25.5%");
        VERIFY_CONTAINS(wordsIn(app.shown("coachAdvice")), "Discard 2♣");
        app.callToTheEnd();
        QVERIFY(app.profile().records().games(RecordKind("table"), 1).first().helped);
        app.restart();
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(wordsIn(app.shown("coachFacts")),
                        "A call costs|5|It can win|15|Chance needed|25.0%|Chance to win|");
    }

    void theCoachGivesItsReasonAndWhatCostMost() {
        PokerTableWindow app(fourHearts());
        app.type("h");
        QCOMPARE(app.text("coachReason"), "One card can complete a straight or a flush.");

        HandRecord record = headsUp();
        while (record.replay()->viewOf(0).value().category() != HandCategory::ThreeOfAKind)
            ++record.seed;
        PokerTableWindow trips(record);
        trips.type("hf");
        VERIFY_CONTAINS(trips.text("coachRemark"), "“Fold” before the draw loses about ");
        VERIFY_CONTAINS(wordsIn(trips.shown("coachAdvice")), "Raise to 20");
        VERIFY_CONTAINS(trips.text("coachReason"), "more than its share");
    }

    void theRankingsMarkTheOwnHandAndLeaveTheKeysToTheTable() {
        PokerTableWindow app(fourHearts());
        app.type("k");
        const auto* list = app.shown<QListWidget>("rankingsList");
        const auto said = [list](int row) { return list->item(row)->data(Qt::AccessibleTextRole).toString(); };
        QCOMPARE(list->count(), 10);
        VERIFY_CONTAINS(said(9), "High card, your hand: ");
        VERIFY_CONTAINS(said(9), "two of clubs");
        for (int row = 0; row < 9; ++row) {
            const PokerHand example(list->item(row)->data(Qt::UserRole).toString());
            VERIFY_CONTAINS(said(row), PokerNames::of(HandValue::of(example.toSet()).category()) + ", such as ");
        }
        app.type("5");
        app.press(Qt::Key_Return);
        QVERIFY(!said(9).contains("two of clubs"));
        app.type("k");
        VERIFY_CONTAINS(app.log(), "You draw 1");
    }

    void aFirstHandIsExplainedAsItComes() {
        TestWindow fresh("table");
        VERIFY_CONTAINS(fresh.text("firstHandText"), "the blinds");
        fresh.click("skipFirstHandButton");
        fresh.restart();
        QVERIFY(!fresh.shown("firstHand"));

        PokerTableWindow app(headsUp());
        app.type("e");
        QStringList lessons;
        for (; app.awaitTurn(); app.press(app.offers("call") ? Qt::Key_C : Qt::Key_S)) {
            lessons.append(app.shown("firstHand")->accessibleName());
            if (app.offers("nextHand"))
                break;
        }
        lessons.removeDuplicates();
        QCOMPARE(lessons.join('|'), "The blinds|The draw|Last bets|Showdown");
        app.press(Qt::Key_Return);
        QVERIFY(!app.shown("firstHand"));
    }

    void aFoldIsChosenAheadOfTheTurn() {
        // The person has the button, and three computers act before them.
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = QList<int>(6, 500), .seed = 7}, "slow");
        QCOMPARE(app.text("earlyCallButton"), "Call 10");
        app.type("cf");
        QVERIFY(app.shown<QPushButton>("earlyFoldButton")->isChecked());
        QVERIFY(!app.shown<QPushButton>("earlyCallButton")->isChecked());
        VERIFY_CONTAINS(app.text("hints"), "F takes it back");
        app.trigger("instantSpeed");
        QTRY_VERIFY(app.offers("nextHand"));
        VERIFY_CONTAINS(app.log(), "You fold");
    }

    void aBeatenHandIsShownOnlyIfThePersonWants() {
        const HandRecord beaten{.level = DrawOpponent::Easy,
                                .stacks = {500, 500},
                                .seed = 7,
                                .moves = {{}, {}, {TableMove::Draw}, {TableMove::Draw}, {}},
                                .terms = {.mucking = Mucking::Everyone}};
        PokerTableWindow app(beaten);
        app.type("c");
        VERIFY_CONTAINS(app.log(), "You are beaten, and do not show");
        VERIFY_CONTAINS(app.text("tableMiddle"), "ace beats queen");

        PokerTableWindow showing(beaten);
        showing.trigger("showBeaten");
        showing.restart();
        showing.type("c");
        VERIFY_CONTAINS(showing.log(), "You show");
    }

    void theSharkTellsWhatItHasNoticedEvenAfterARestart() {
        PokerTableWindow app({.level = DrawOpponent::Shark, .stacks = {2000, 2000}});
        for (int hand = 0; hand < 16; ++hand) {
            app.press(Qt::Key_Return);
            app.callToTheEnd();
        }
        app.restart();
        app.click("sharkNotesButton");
        const QString notes = app.shown<QTextBrowser>()->toPlainText();
        VERIFY_CONTAINS(notes, "for 16 hands");
        VERIFY_CONTAINS(notes, "You seldom raise");
    }

    void aBrokePlayerBuysInAgain() {
        HandRecord record{.stacks = {5, 500}, .moves = {{TableMove::Draw}, {TableMove::Draw}}};
        while (record.replay()->state().seats[0].stack > 0)
            ++record.seed;
        PokerTableWindow app(record);
        QCOMPARE(app.heading(), "You are out of chips");
        QCOMPARE(app.text("nextHandButton"), "Buy in for 500");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("seat0"), "You · 490");
    }

    void aNewTableSeatsSixAndAFoldedHandCanBeSkipped() {
        PokerTableWindow app(headsUp());
        app.press(Qt::Key_N, Qt::ControlModifier);
        for (const char* field : {"tableComputers", "tableLevel"}) {
            app.shown(field)->setFocus();
            app.press(Qt::Key_End);
        }
        app.click("openTable");
        VERIFY_CONTAINS(app.text("seat5"), "Rabbit");
        VERIFY_CONTAINS(app.text("hints"), "Shark");

        PokerTableWindow slow({.level = DrawOpponent::Easy, .stacks = QList<int>(6, 500), .button = 3});
        slow.trigger("slowSpeed");
        slow.press(Qt::Key_F);
        slow.press(Qt::Key_Return);
        QTRY_VERIFY(slow.offers("nextHand"));
    }

    void aDamagedTableIsSetAside() {
        TestWindow app("table", [](Profile& profile) {
            StoredJson(profile.records(), "table", profile.person()).offer("{\"stacks\"");
        });
        VERIFY_CONTAINS(app.notice(), "could not be read");
        QCOMPARE(StoredJson(app.profile().records(), "table.unreadable", app.profile().person()).load(), "{\"stacks\"");
    }

    void fourColoursHoldOnEveryPokerPage() {
        PokerTableWindow app(headsUp());
        const auto isFourColoured = [&app](const QString& page) {
            app.window().showPage(page);
            const QList<QAction*> view = app.window().currentPage()->menuActions(Page::Menu::View);
            return (*std::ranges::find(view, "fourColours", &QObject::objectName))->isChecked();
        };
        QVERIFY(!isFourColoured("advisor"));
        app.trigger("fourColours");
        QVERIFY(isFourColoured("table"));
        app.trigger("fourColours");
        QVERIFY(!isFourColoured("advisor"));
    }

    void theVerdictSaysWhy_data() {
        QTest::addColumn<QString>("verdict");
        QTest::newRow("2H 5H 7H 9H JH/AS AD KS KD 3C") << "A flush beats two pair.";
        QTest::newRow("KS KH 4C 3D 2D/9S 9H AC QD JD") << "The higher rank wins: kings beat nines.";
        QTest::newRow("KS KH 8C 8D 2D/KC KD 7C 7D AD") << "The second pair decides: eights beat sevens.";
        QTest::newRow("KS KH AC 8D 3D/KC KD AD 8H 2D") << "The kicker decides: three beats two.";
        QTest::newRow("2S 3H 4C 5D 6D/AC 2D 3C 4D 5H") << "The highest card decides: six beats five.";
        QTest::newRow("AS QH 4C 5D 7D/AC JD 3C 4D 5H") << "The next highest card decides: queen beats jack.";
        QTest::newRow("AS QH 4C 5D 7D/AC QD 4D 5H 7C") << "Equal hands split the pot.";
    }

    void theVerdictSaysWhy() {
        TableHand hand = tableScript::deal({100, 100}, 0, QString(QTest::currentDataTag()).split('/'));
        QVERIFY(tableScript::play(hand, "cc 00 cc"));
        QTEST(TableWords::verdict(hand.viewOf(0)), "verdict");
    }

    void noSeatOverlapsAnotherOrLeavesTheTable() {
        for (const QSizeF size : {QSizeF(425, 440), QSizeF(655, 600), QSizeF(1340, 900), QSizeF(430, 900)}) {
            for (int seats = 2; seats <= 6; ++seats) {
                const FeltLayout layout(size, seats, 17);
                QList<QRectF> blocks{layout.middle};
                for (int seat = 0; seat < seats; ++seat) {
                    const QRectF block = layout.cardRect(seat, 0, true) | layout.cardRect(seat, 4, true) |
                                         layout.seats[seat].plate | layout.seats[seat].note;
                    const QString where = QString("seat %1 of %2, %3 wide").arg(seat).arg(seats).arg(size.width());
                    QVERIFY2(QRectF({}, size).adjusted(-1, -1, 1, 1).contains(block), qPrintable(where));
                    QVERIFY2(std::ranges::none_of(blocks, [&](const QRectF& other) { return other.intersects(block); }),
                             qPrintable(where));
                    blocks.append(block);
                }
            }
        }
    }
};

PARLOR_TEST(PokerTablePlayTest)

} // namespace parlor

#include "PokerTablePlayTest.moc"
