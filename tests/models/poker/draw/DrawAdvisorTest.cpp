#include "models/poker/advisor/AdvisorCardsModel.h"
#include "models/poker/advisor/HoldsModel.h"
#include "models/poker/advisor/PayTableModel.h"
#include "models/poker/advisor/ReviewModels.h"
#include "models/poker/advisor/StudyModels.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class DrawAdvisorTest : public QObject {
    Q_OBJECT

    using Mode = DrawAdvisor::Mode;

    static QString textAt(const QAbstractItemModel& model, int row, int column) {
        return model.index(row, column).data().toString();
    }
    static double numberAt(const QAbstractItemModel& model, int row, int column) {
        return model.index(row, column).data(PokerItemModel::NumberRole).toDouble();
    }
    static void watch(std::initializer_list<QAbstractItemModel*> models) {
        for (QAbstractItemModel* model : models)
            new QAbstractItemModelTester(model, model);
    }
    static void answer(DrawAdvisor& advisor, const char* hand, unsigned held) {
        advisor.ask(PokerHand(hand));
        advisor.setHeld(held);
        advisor.submit();
    }

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void theAdvisorsModelsFollowIt() {
        DrawAdvisor advisor(1, {});
        HoldsModel holds(advisor);
        PayTableModel pays(advisor);
        AdvisorCardsModel hand(advisor);
        watch({&holds, &pays, &hand});

        advisor.advise(PokerHand("KH JH 8H 4H"));
        QCOMPARE(holds.rowCount(), 0);
        advisor.pick(Card("4C"), 0);
        QCOMPARE(holds.rowCount(), 32);
        QCOMPARE(textAt(holds, 0, HoldsModel::Kept), "KH JH 8H 4H");
        QCOMPARE(numberAt(holds, 0, HoldsModel::ExpectedPay), (9 * 6 + 6) / 47.0);
        QCOMPARE(numberAt(holds, 0, HoldsModel::FirstChance + 1), 5 / 47.0);
        QCOMPARE(textAt(pays, 4, PayTableModel::Chance), "19.1%");
        QVERIFY(hand.setData(hand.index(0, 4), Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(textAt(pays, 9, PayTableModel::Chance), "100%");

        QVERIFY(!pays.setData(pays.index(9, PayTableModel::Pays), 1, Qt::EditRole));
        QVERIFY(!pays.setData(pays.index(4, PayTableModel::Pays), -1, Qt::EditRole));
        QVERIFY(pays.setData(pays.index(4, PayTableModel::Pays), 1, Qt::EditRole));
        QCOMPARE(advisor.payTable().name(), "9/1");
        QCOMPARE(textAt(holds, 0, HoldsModel::Kept), "4H 4C");

        advisor.ask(PokerHand("9S 9H 9D 9C 2S"));
        QCOMPARE(holds.rowCount(), 0);
        QCOMPARE(textAt(pays, 2, PayTableModel::Chance), "");
        const QSignalSpy graded(&advisor, &DrawAdvisor::graded);
        advisor.setHeld(0b01111);
        advisor.submit();
        advisor.submit();
        QCOMPARE(graded.size(), 1);
        QVERIFY(advisor.grade().isBest());

        advisor.setPractising(false);
        advisor.setPayTable(PayTable(*VideoPoker::withKey("joker-poker")));
        QCOMPARE(holds.columnCount(), HoldsModel::FirstChance + 13);
        advisor.pick(jokerCard, 4);
        QCOMPARE(textAt(holds, 0, HoldsModel::Kept), "9S 9H 9D 9C Joker");
        QCOMPARE(SavedAdvisor::fromMap(advisor.save().toMap())->hand.toString(), "9S 9H 9D 9C Joker");
        advisor.setPayTable({});
        QCOMPARE(pays.rowCount(), 11);
        QVERIFY(advisor.hand().isFull() && !advisor.hand().contains(jokerCard));
    }

    void aRoundEndsWithItsMistakesToTryAgain() {
        DrawAdvisor advisor(1, {});
        MistakesModel mistakes(advisor);
        MissedKindsModel kinds(advisor);
        watch({&mistakes, &kinds});
        const QSignalSpy graded(&advisor, &DrawAdvisor::graded);
        advisor.setPractising(true);
        answer(advisor, "2H 5H 8H TH 5C", 0b10010);
        answer(advisor, "TS JS 3S QS KS", 0b11111);
        answer(advisor, "2D 6D 8D TD 6C", 0b10010);
        while (!advisor.round().isComplete())
            answer(advisor, "JS JH 3D 7C 9S", 0b00011);
        advisor.goOn();
        QCOMPARE(advisor.mode(), Mode::Reviewing);
        QCOMPARE(mistakes.rowCount(), 3);
        QCOMPARE(textAt(mistakes, 0, MistakesModel::Cost), "13.5532");
        QCOMPARE(textAt(kinds, 1, MissedKindsModel::Kind), "Four to a flush");
        QCOMPARE(textAt(kinds, 1, MissedKindsModel::Mistakes), "2");

        advisor.tryAgain(mistakes.placeInRound(0));
        QCOMPARE(advisor.hand().toString(), "TS JS 3S QS KS");
        advisor.setHeld(0b11011);
        advisor.goOn();
        DrawAdvisor restarted(2, {});
        restarted.restore(*SavedAdvisor::fromMap(advisor.save().toMap()));
        QCOMPARE(restarted.mode(), Mode::Reviewing);
        QCOMPARE(restarted.round().cost(), advisor.round().cost());
        QVERIFY(restarted.round().hands[1].isPutRight);

        advisor.goOn();
        QCOMPARE(textAt(mistakes, 0, MistakesModel::SecondTry), "Solved");
        QCOMPARE(mistakes.firstOpenRow(), 1);
        QCOMPARE(graded.size(), PracticeRound::length);
        advisor.goOn();
        QCOMPARE(advisor.mode(), Mode::Advising);
    }

    void practiceGoesByThisGamesMistakes() {
        const QList<PlayerResult> lost{{{}, Outcome::Loss}};
        DrawAdvisor advisor(1, {}, [&] {
            return QList<GameRecord>{{DrawAdvisor::recordKind, "8/5", lost, "2H 5H 8H TH 5C / 5H 5C"},
                                     {DrawAdvisor::recordKind, "9/6", lost, "damaged"},
                                     {DrawAdvisor::recordKind, "Bonus Poker 8/5", lost, "JS JH 3D 7C 9S /"}};
        });
        advisor.setFocus(PracticeFocus::OwnMistakes);
        advisor.setPractising(true);
        for (int hand = 0; hand < 4; ++hand, advisor.goOn()) {
            advisor.submit();
            VERIFY_CONTAINS(advisor.reason(), "Keep four to a flush");
        }
        advisor.setPayTable(PayTable(*VideoPoker::withKey("deuces-wild")));
        QVERIFY(!advisor.knowsMistakes());
        QVERIFY(advisor.hand().isFull());
    }

    void theStudyOfAPayTableFillsItsModels() {
        PayTableStudy study(PayTable(*VideoPoker::withKey("deuces-wild")));
        ReturnModel hands(study);
        PurseModel purse(study);
        StrategyModel card(study);
        watch({&hands, &purse, &card});
        study.askForDetails();
        QTRY_VERIFY_WITH_TIMEOUT(study.card() && !study.purse().isEmpty(), 200'000);
        const int sums = hands.rowCount() - 1;
        QCOMPARE(textAt(hands, sums, ReturnModel::Share), "100.761961%");
        for (const int column : {ReturnModel::Chance, ReturnModel::Share, ReturnModel::Variance}) {
            double sum = 0;
            for (int row = 0; row < sums; ++row)
                sum += numberAt(hands, row, column);
            QCOMPARE(sum, numberAt(hands, sums, column));
        }
        QCOMPARE(textAt(purse, purse.rowCount() - 1, PurseModel::Hands), "10,000");
        QCOMPARE(textAt(card, card.rowCount() - 1, StrategyModel::Keep), "Five new cards");
        QVERIFY(study.card()->loss < 0.0005);
        study.setPayTable({});
        QCOMPARE(hands.rowCount() + purse.rowCount() + card.rowCount(), 0);
    }
};

PARLOR_TEST(DrawAdvisorTest)

} // namespace parlor

#include "DrawAdvisorTest.moc"
