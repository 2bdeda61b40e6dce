#include "models/poker/CardException.h"
#include "models/poker/CardText.h"
#include "models/poker/Deck.h"
#include "models/poker/PokerHand.h"
#include "models/poker/PokerNames.h"
#include "tests/models/poker/PlainEvaluator.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class CardClassesTest : public QObject {
    Q_OBJECT

private slots:
    void everyCardReadsBackInEveryFormAndCase() {
        const Card ace(Card::Ace, Card::Clubs);
        QCOMPARE(ace.toString(), "AC");
        QCOMPARE(ace.toString(Card::Form::Symbols), "A♣");
        QCOMPARE(ace.toString(Card::Form::Words), "Ace of Clubs");
        QCOMPARE(Card("10h"), Card(Card::Ten, Card::Hearts));
        QCOMPARE(Card("10 of hearts"), Card(Card::Ten, Card::Hearts));
        for (int index = 0; index < Card::count; ++index) {
            for (const Card::Form form : {Card::Form::Letters, Card::Form::Symbols, Card::Form::Words}) {
                const QString text = Card::fromIndex(index).toString(form);
                for (const QString& typed : {text, text.toLower(), text.toUpper()})
                    QCOMPARE(Card(typed).index(), index);
            }
        }
    }

    void textThatIsNoCardThrows() {
        for (const char* text : {"", "A", "1S", "11S", "AX", "Ace of", "Ace of Cups", "AS KS", "ASS"})
            QVERIFY_THROWS_EXCEPTION(CardException, Card{text});
    }

    void cardsAreReadAsPeopleTypeThem() {
        for (const char* text : {"AS TH 2C", "as,10h,2c", "AS10H2C", " A♠\t10♥;2♣ ", "\"AS\",\"TH\",\"2C\"", "A♠️ T♡ 2♣️",
                                 "Ace of Spades, ten of hearts, 2c", "AS，TH、2C"})
            QCOMPARE(PokerHand(text).toString(), "AS TH 2C");
        VERIFY_CONTAINS(CardText::read(u"AS 1H 2C").error(), "\"1H\" is not a card");
        VERIFY_CONTAINS(CardText::read(u"AS KSx 2C").error(), "\"KSx\" is not a card");
        VERIFY_CONTAINS(CardText::read(u"AS 2C as").error(), "AS is there twice");
    }

    void aNewDeckIsInOrder() {
        Deck deck;
        QCOMPARE(deck.size(), 52);
        QVERIFY(deck.toString().startsWith("AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D"));
        QVERIFY(deck.toString().endsWith("KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"));
        QCOMPARE(deck.deal(), Card("AC"));
        QVERIFY(!deck.contains(Card("AC")));
        QVERIFY_THROWS_EXCEPTION(CardException, deck.add(Card("2C")));
        deck.discard();
        QVERIFY(deck.isEmpty());
        QVERIFY_THROWS_EXCEPTION(CardException, deck.deal());
    }

    void aShuffleFollowsItsSeedAndKeepsTheCards() {
        const auto shuffled = [](std::uint64_t seed) {
            Random random(seed);
            Deck deck;
            deck.shuffle(random);
            return deck;
        };
        QCOMPARE(shuffled(1).toString(), shuffled(1).toString());
        QVERIFY(shuffled(1).toString() != shuffled(2).toString());
        QCOMPARE(CardSet(shuffled(1).cards()), Deck().toSet());
    }

    void aRefusedChangeLeavesHandAndDeckAlone() {
        PokerHand hand("2D JC 7H 8H 9H");
        QVERIFY_THROWS_EXCEPTION(CardException, hand.add(Card("AS")));
        QVERIFY_THROWS_EXCEPTION(CardException, hand.remove(Card("AS")));
        Deck deck;
        deck.discard();
        deck.add(Card("7H"));
        QVERIFY_THROWS_EXCEPTION(CardException, hand.discardTo(deck));
        QCOMPARE(deck.toString(), "7H");
        QCOMPARE(hand.toString(), "2D JC 7H 8H 9H");

        hand.remove(Card("7H"));
        hand.discardTo(deck);
        QCOMPARE(deck.toString(), "7H 2D JC 8H 9H");
        QVERIFY_THROWS_EXCEPTION(CardException, hand.discard());
        QVERIFY_THROWS_EXCEPTION(CardException, hand.discardTo(deck));
        QVERIFY_THROWS_EXCEPTION(CardException, hand.value());
    }

    void predicatesExcludeEachOther_data() {
        QTest::addColumn<QString>("marks");
        QTest::newRow("AC AD 3H 5S") << "........";
        QTest::newRow("QC KD AH 2S 3C") << "........";
        QTest::newRow("AC AD 3H 5S 7C") << "x.......";
        QTest::newRow("AC AD 3H 3S 7C") << ".x......";
        QTest::newRow("AC AD AH 3S 7C") << "..x.....";
        QTest::newRow("AS 2D 3C 4H 5S") << "...x....";
        QTest::newRow("AC 3C 5C 7C 9C") << "....x...";
        QTest::newRow("AC AD AH 3S 3C") << ".....x..";
        QTest::newRow("AC AD AH AS 3C") << "......x.";
        QTest::newRow("AC 2C 3C 4C 5C") << "...xx..x";
        QTest::newRow("AC KC QC JC TC") << "...xx..x";
    }

    void predicatesExcludeEachOther() {
        QFETCH(QString, marks);
        const PokerHand hand(QTest::currentDataTag());
        QString found;
        for (const bool holds : {hand.isPair(), hand.isTwoPairs(), hand.isThreeOfAKind(), hand.isStraight(),
                                 hand.isFlush(), hand.isFullHouse(), hand.isFourOfAKind(), hand.isStraightFlush()})
            found += holds ? 'x' : '.';
        QCOMPARE(found, marks);
    }

    void handsCompareByPokersOrder() {
        QVERIFY(PokerHand("AS 2D 3C 4H 5S") < PokerHand("2S 3D 4C 5H 6S"));
        QVERIFY(PokerHand("AS 2D 3C 4H 5S") > PokerHand("AS AD AC KH QS"));
        QVERIFY(PokerHand("8S 8D KC 7H 3S") > PokerHand("8C 8H KD 7S 2S"));
        QVERIFY(PokerHand("8S 8D KC 7H 3S") == PokerHand("8C 8H KD 7S 3C"));
    }

    void theBestFiveOfSevenCount() {
        const HandValue threePairs = HandValue::of(cardSet("7C 5D 4H 8S 4D 7H 8C"));
        QCOMPARE(PokerNames::of(threePairs), "Two pair, eights and sevens");
        QCOMPARE(threePairs.rankAt(4), Card::Five);
        QCOMPARE(HandValue::of(cardSet("TD JS 6C QC AD 6S AC")), HandValue::of(cardSet("3S 3D 6C QC AD 6S AC")));
        QCOMPARE(PokerNames::of(HandValue::of(cardSet("3S 3D 3C 9C 9D 9S AC"))), "Full house, nines over threes");
        QCOMPARE(PokerNames::of(HandValue::of(cardSet("AS 2S 3S 4S 5S 6D KS"))), "Straight flush, five high");
    }

    void sixAndSevenCardsAgreeWithAPlainEvaluator() {
        Random random(3);
        for (int round = 0; round < (longChecksWanted() ? 1'000'000 : 6000); ++round) {
            // Few ranks or few suits make the rare hands common.
            CardList cards;
            const int ranks = 3 + round % 11;
            const int suits = ranks > 6 ? 2 + round % 3 : 4;
            while (cards.size() < 6 + round % 2) {
                const int rank = (round + random.below(ranks)) % Card::rankCount;
                if (const Card card = Card::fromIndex(rank * 4 + random.below(suits)); !cards.contains(card))
                    cards.append(card);
            }
            QVERIFY2(HandValue::of(CardSet(cards)) == plainValue(cards), qPrintable(CardText::write(cards)));
        }
    }
};

PARLOR_TEST(CardClassesTest)

} // namespace parlor

#include "CardClassesTest.moc"
