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
    void initTestCase() { REQUIRE_REFERENCE_DATA(); }

    void theFirstHandWins376OfEulersDeals() {
        int wins = 0;
        for (const QString& line : lines("poker/euler54.txt"))
            wins += PokerHand(line.left(14)) > PokerHand(line.mid(15)) ? 1 : 0;
        QCOMPARE(wins, 376);
    }

    void everyUciHandAgrees() {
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
        const QList<QStringList> rows = referenceRows("poker/class-cases.tsv");
        QVERIFY(rows.size() > 50);
        for (const QStringList& row : rows)
            QVERIFY2(classCase(row[0], row[1]) == row[2], qPrintable(row.join(" | ")));
    }

    void countsAreReproduced() {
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
        const QList<QStringList> rows = referenceRows("poker/paytables.tsv");
        QCOMPARE(rows.size(), 4);
        for (const QStringList& row : rows) {
            const PerfectPlay play = PerfectPlay::of(*PayTable::fromName(row[0].mid(4)));
            QStringList found{row[0], QString::number(100 * play.payback, 'f', 6),
                              QString::number(play.variance, 'f', 4), QString::number(play.finalHands.total())};
            for (const HandCategory category : handCategories)
                found.append(QString::number(play.finalHands[category]));
            QCOMPARE(found, row);
        }
    }
};

PARLOR_TEST(PokerReferenceTest)

} // namespace parlor

#include "PokerReferenceTest.moc"
