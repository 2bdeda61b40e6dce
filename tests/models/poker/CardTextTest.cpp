#include "models/poker/CardText.h"

#include "models/poker/engine/DeckSetup.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class CardTextTest : public QObject {
    Q_OBJECT

    static QString handsIn(const QString& line) {
        const Result<LineOfHands> hands = CardText::readHands(line);
        if (!hands)
            return hands.error();
        QStringList written;
        for (const CardSet hand : *hands)
            written.append(CardText::write(cardsOf(hand)));
        return written.join(" / ");
    }

private slots:
    void oneHandReadsAlikeInEveryForm() {
        for (const char* line :
             {"HK DK S7 C7 H10", "♥K ♦K ♠7 ♣7 ♥10", "hkdks7c7ht", "[ K ❤ ] [ K ♦️ ] [ 7 ♠ ] [ 7 ♧ ] [ 10 ❤️ ]",
              "[('K', 'h'), ('K', 'd'), ('7', 's'), ('7', 'c'), ('10', 'h')]", "🂾🃎🂧🃗🂺", "Kh-Kd-7s-7c-Th",
              "KH KD 7S 7C TH # best: KH", "KH KD 7S 7C TH // 2C", "Player 1: KH KD 7S 7C TH",
              "Hand #12: KH KD 7S 7C TH", "Ash: KH KD 7S 7C TH", "|KH|KD|7S|7C|TH|", "KH KD | 7S 7C TH",
              "7S 7C TH | KH KD", "Me: KH KD Board: 7S 7C TH", "K♥ K♦ 7♠ 7♣ T♥   2 Pairs",
              "King of Hearts, king of diamonds, Seven of Spades, 7 clubs, Ten of Hearts"})
            QVERIFY2(handsIn(line) == "7C 7S TH KD KH", qPrintable(line + (": " + handsIn(line))));
        QCOMPARE(handsIn("Ah Kh | Qh Jh Th | 2c | 3d"), "2C 3D TH JH QH KH AH");
        QCOMPARE(handsIn("2♣ 3♣ 4♦ 5♥ 6♠   Straight"), "2C 3C 4D 5H 6S");
        QCOMPARE(handsIn("  # nothing here: AS"), "");
        QCOMPARE(CardText::write(*CardText::read(u"Ace of Clubs, three of hearts, 🂡")), "AC 3H AS");
    }

    void twoHandsArePartedAsWritten() {
        for (const char* line :
             {"Black: 9C 9D 4S 4H JC  White: QS QH 2D 5C 8H", "9C 9D 4S 4H JC | QS QH 2D 5C 8H",
              "9C 9D 4S 4H JC QS QH 2D 5C 8H", "9C9D4S4HJCvsQSQH2D5C8H",
              "Player 1: 9C 9D 4S 4H JC, Player 2: QS QH 2D 5C 8H", "Ann: 9C 9D 4S 4H JC vs Bob Ash: QS QH 2D 5C 8H",
              "9C 9D | 4S 4H JC vs QS QH | 2D 5C 8H"})
            QVERIFY2(handsIn(line) == "4H 4S 9C 9D JC / 2D 5C 8H QH QS", qPrintable(line + (": " + handsIn(line))));
        QCOMPARE(handsIn("9C 9D 4S 4H JC 2S 3D | QS QH 4S 4H JC 2S 3D"), "2S 3D 4H 4S 9C 9D JC / 2S 3D 4H 4S JC QH QS");
        for (const char* line : {"9c 9d | Qs Qh | 4s 4h 9h 2d 5c", "9c 9d vs Qs Qh | 4s 4h 9h | 2d | 5c",
                                 "Board: 4s 4h 9h 2d 5c Ann: 9c 9d Bob: Qs Qh"})
            QCOMPARE(handsIn(line), "2D 4H 4S 5C 9C 9D 9H / 2D 4H 4S 5C 9H QH QS");
        QCOMPARE(handsIn("Ah Kh | Qh Jh | Th 2c 3d"), "2C 3D TH KH AH / 2C 3D TH JH QH");
    }

    void whatFitsNoFormIsRefused_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("9C 9D 4S 4H JC QS | QH 2D 5C 8H") << "groups of 6 and 4 cards";
        QTest::newRow("Ah Kh | Qh Jh | Th 2c") << "groups of 2, 2 and 2 cards";
        QTest::newRow("Ah Kh | Qh Jh | Th 2c | 3c 4c 5c") << "groups of 2, 2, 2 and 3 cards";
        QTest::newRow("Ah Kh vs Qh Jh Th") << "not 2";
        QTest::newRow("Ah Kh Qh Jh Th vs") << "not 0";
        QTest::newRow("9c 9d | Qs Qh | 4s 4h 9c") << "9C is there twice";
        QTest::newRow("1,10,1,11,1,13,1,12,1,1") << "Bare numbers";
        QTest::newRow("Black: 9C 9D 4S 4H JC 2X White: QS QH 2D 5C 8H") << "\"2X\" is not a card";
        QTest::newRow("Black: 9C 9D 4S 4H JC QX 2C White: QS QH 2D 5C 8H") << "\"QX\" is not a card";
        QTest::newRow("AS KS: QS JS TS 2C 3C") << "is not a card";
        QTest::newRow("🂬 AS KS QS JS") << "is not a card";
    }

    void whatFitsNoFormIsRefused() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(handsIn(QTest::currentDataTag()), cause);
    }
};

PARLOR_TEST(CardTextTest)

} // namespace parlor

#include "CardTextTest.moc"
