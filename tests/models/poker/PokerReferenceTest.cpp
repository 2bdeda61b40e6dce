#include "models/poker/CardException.h"
#include "models/poker/CardText.h"
#include "models/poker/Deck.h"
#include "models/poker/PokerHand.h"
#include "models/poker/draw/PerfectPlay.h"
#include "models/poker/engine/EveryHand.h"
#include "tests/support/TestSupport.h"

#include <set>

namespace parlor {

class PokerReferenceTest : public QObject {
    Q_OBJECT

    static QStringList lines(const QString& name) {
        return QString::fromUtf8(readFile(referenceFile(name))).split('\n', Qt::SkipEmptyParts);
    }

    static QString word(bool truth) { return truth ? "true" : "false"; }

    static QString handStep(PokerHand& hand, const QString& step) {
        const QHash<QString, bool (PokerHand::*)() const> predicates{
            {"isPair", &PokerHand::isPair},           {"isTwoPairs", &PokerHand::isTwoPairs},
            {"isFlush", &PokerHand::isFlush},         {"isThreeOfAKind", &PokerHand::isThreeOfAKind},
            {"isStraight", &PokerHand::isStraight},   {"isFourOfAKind", &PokerHand::isFourOfAKind},
            {"isFullHouse", &PokerHand::isFullHouse},
        };
        Deck deck;
        deck.discard();
        if (predicates.contains(step))
            return word((hand.*predicates[step])());
        if (step.startsWith("toString"))
            return hand.toString(step == "toString" ? Card::Form::Letters : Card::Form::Symbols);
        if (step.startsWith("add "))
            hand.add(Card(step.mid(4)));
        else if (step == "discard")
            hand.discard();
        else if (step == "discardTo deck")
            hand.discardTo(deck);
        return step == "size" ? QString::number(hand.size()) : "no result";
    }

    /// Runs one step; `hand` holds what the earlier ones dealt.
    static QString deckStep(Deck& deck, PokerHand& hand, const QString& step) {
        Random random(1);
        if (step == "discard") {
            deck.discard();
        } else if (step == "shuffle") {
            deck.shuffle(random);
        } else if (step.startsWith("deal")) {
            for (int left = std::max(1, step.section(' ', 1, 1).toInt()); left > 0; --left)
                hand.add(deck.deal());
            if (step == "deal 4")
                return hand.toString() == "AC 2C 3C 4C" ? hand.toString() : "not AC 2C 3C 4C";
            return QString("%1 (%2 left)").arg(hand.toString()).arg(deck.size());
        } else if (step == "add it back") {
            deck.add(hand.cards().front());
        } else if (step == "discardTo deck") {
            const QString sizes = QString("hand %1->%3, deck %2->%4").arg(hand.size()).arg(deck.size());
            hand.discardTo(deck);
            return sizes.arg(hand.size()).arg(deck.size());
        }
        const QHash<QString, QString> facts{{"size", QString::number(deck.size())},
                                            {"isEmpty", word(deck.isEmpty())},
                                            {"contains AC", word(deck.contains(Card("AC")))}};
        return facts.value(step, "no result");
    }

    static QString classCase(const QString& fixture, const QString& steps) {
        try {
            Deck deck;
            PokerHand hand(fixture == "new deck" || fixture == "(empty)" ? "" : fixture);
            QString result;
            for (const QString& step : steps.split("; "))
                result = fixture == "new deck" ? deckStep(deck, hand, step) : handStep(hand, step);
            return result.isEmpty() ? "(empty)" : result;
        } catch (const CardException&) {
            return "CardException";
        }
    }

private slots:
    void ownDealsHaveTheirWinners() {
        for (const auto& [winner, loser] :
             {std::pair("9C 9D 4S 4H 3C", "8C 8D 7S 7H AC"), std::pair("2C 3D 4S 5H 6C", "AC 2D 3S 4H 5D"),
              std::pair("KH 9H 7H 4H 3H", "KS 9S 7S 4S 2S"), std::pair("3C 3D 3S 2H 2C", "AH KH QH JH 9H"),
              std::pair("QC QD AS 5H 4C", "QH QS AD 5C 3D")})
            QVERIFY2(PokerHand(winner) > PokerHand(loser), winner);
    }

    void ownHandsHaveTheirCategories() {
        const QStringList weakestFirst{"KC AD 2S 3H 4C", "6C 6D 2S 9H JC", "6C 6D 9S 9H JC", "6C 6D 6S 9H JC",
                                       "AC 2D 3S 4H 5C", "2D 5D 9D JD KD", "6C 6D 6S 9H 9C", "6C 6D 6S 6H JC",
                                       "9H TH JH QH KH", "TC JC QC KC AC"};
        for (int place = 0; place < weakestFirst.size(); ++place)
            QCOMPARE(static_cast<int>(PokerHand(weakestFirst[place]).value().category()), place);
    }

    void ownClassCasesAgree() {
        QCOMPARE(classCase("new deck", "deal 2; size"), "50");
        QCOMPARE(classCase("new deck", "discard; deal"), "CardException");
        QCOMPARE(classCase("7D 8D", "add QS; toString"), "7D 8D QS");
        QCOMPARE(classCase("7D 7S 7C 2H 2S", "isPair"), "false");
        QCOMPARE(classCase("7D 8D", "add 7D"), "CardException");
    }

    void ownCountsFollowFromTheirFormulas() {
        QCOMPARE(exactCounts(5)[HandCategory::FullHouse], 13 * 4 * 12 * 6);
        QCOMPARE(exactCounts(7)[HandCategory::RoyalFlush], 4 * (47 * 46 / 2));
        QCOMPARE(exactCounts(7)[HandCategory::FourOfAKind], 13 * (48 * 47 * 46 / 6));
    }

    void ownPayTableReturnsItsChanceOfAWin() {
        // Where every paying hand pays 1, the return is the chance of ending with one.
        const PerfectPlay play = PerfectPlay::of(*PayTable::fromName("1/1/1/1/1/1/1/1/1", VideoPoker::jacksOrBetter()));
        const auto paid = static_cast<double>(play.total() - play.finalHands[0] - play.finalHands[1]);
        QCOMPARE(play.payback, paid / static_cast<double>(play.total()));
        QCOMPARE(play.variance, play.payback * (1 - play.payback));
    }

    void theFirstHandWins376OfEulersDeals() {
        REQUIRE_REFERENCE_DATA();
        int wins = 0;
        for (const QString& line : lines("poker/euler54.txt"))
            wins += PokerHand(line.left(14)) > PokerHand(line.mid(15)) ? 1 : 0;
        QCOMPARE(wins, 376);
    }

    void everyUciHandAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QStringList rows = lines("poker/uci-poker-hand.data");
        QCOMPARE(rows.size(), 25'010);
        for (const QString& row : rows) {
            const QStringList fields = row.split(',');
            PokerHand hand;
            for (int field = 0; field < 10; field += 2)
                hand.add(Card::fromIndex((fields[field + 1].toInt() + 11) % 13 * 4 + fields[field].toInt() - 1));
            QCOMPARE(static_cast<int>(hand.value().category()), fields[10].toInt());
        }
    }

    void everyClassCaseAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/class-cases.tsv");
        QVERIFY(rows.size() > 50);
        for (const QStringList& row : rows)
            QVERIFY2(classCase(row[0], row[1]) == row[2], qPrintable(row.join(" | ")));
    }

    void countsAreReproduced() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/counts.tsv");
        QCOMPARE(rows.size(), 22);
        for (int row = 0; row < rows.size(); ++row) {
            CategoryCounts counts = exactCounts(rows[row][0].right(1).toInt());
            const qint64 total = counts.total();
            counts[HandCategory::StraightFlush] += counts[HandCategory::RoyalFlush];
            QCOMPARE(row % 11 == 10 ? total : counts[handCategories[row % 11]], rows[row][2].toLongLong());
        }
    }

    void distinctValuesAreReproduced() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/counts.tsv");
        for (int first = 0; first < (longChecksWanted() ? 22 : 11); first += 11) {
            const int cards = rows[first][0].right(1).toInt();
            std::set<HandValue> values;
            forEveryHand(cards, [&](HandBatch& batch, int hands) {
                for (int place = 0; place < hands; ++place)
                    values.insert(HandValue::of(CardSet(batch.handAt(place, cards))));
            });
            CategoryCounts distinct;
            for (const HandValue value : values)
                ++distinct[value.category()];
            QCOMPARE(distinct.total(), rows[first + 10][3].toInt());
            distinct[HandCategory::StraightFlush] += distinct[HandCategory::RoyalFlush];
            for (int row = 0; row < handCategoryCount; ++row)
                QCOMPARE(distinct[handCategories[row]], rows[first + row][3].toInt());
        }
    }

    void payTablesAreReproduced() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/paytables.tsv");
        QCOMPARE(rows.size(), 4);
        for (const QStringList& row : rows) {
            const PerfectPlay play = PerfectPlay::of(*PayTable::fromName(row[0].mid(4), VideoPoker::jacksOrBetter()));
            QStringList found{row[0], QString::number(100 * play.payback, 'f', 6),
                              QString::number(play.variance, 'f', 4), QString::number(play.total()),
                              QString::number(play.finalHands[0] + play.finalHands[1])};
            for (int place = 2; place < VideoPoker::jacksOrBetter().finalHandCount(); ++place)
                found.append(QString::number(play.finalHands[place]));
            QCOMPARE(found, row);
        }
    }
};

PARLOR_TEST(PokerReferenceTest)

} // namespace parlor

#include "PokerReferenceTest.moc"
