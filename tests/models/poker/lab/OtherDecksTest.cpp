#include "models/poker/engine/DeckCount.h"
#include "models/poker/engine/EveryHand.h"
#include "models/poker/engine/HandDealer.h"
#include "models/poker/odds/SampleStatistics.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class OtherDecksTest : public QObject {
    Q_OBJECT

    static HandSource source(DeckKind kind, int cards, const QString& known = {}, const QString& dead = {}) {
        return {17, cards, *DeckSetup::read(kind, known, dead, cards)};
    }

    static QList<HandSource> sources() {
        using enum DeckKind;
        return {source(Short, 5),
                source(Short, 7),
                source(Joker, 5),
                source(TwoJokers, 5, "AS"),
                source(DeucesWild, 5),
                source(DeucesWild, 5, "2C 2D", "2H KS"),
                source(Standard, 7, "AS KS", "QS"),
                source(Standard, 5, "AH 2H 3H 4H"),
                source(Short, 7, "6C 7C 8C 9C", "TC")};
    }

private slots:
    void everyReferenceRowAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/decks.tsv");
        QVERIFY(rows.size() >= 13);
        for (const QStringList& row : rows) {
            const auto kind = static_cast<DeckKind>(DeckSetup::keys().indexOf(row[0]));
            const CategoryCounts counts = countHands(source(kind, row[1].toInt(), row[2], row[3]).deck, row[1].toInt());
            QStringList found;
            for (const HandCategory category : DeckSetup{DeckKind::Joker}.categories())
                found.append(QString("%1=%2").arg(categoryKey(category)).arg(counts[category]));
            QCOMPARE(found.join(','), row[4]);
        }
    }

    void ownCountsFollowFromTheirFormulas() {
        using enum HandCategory;
        QCOMPARE(countHands({}, 5), exactCounts(5));
        QCOMPARE(countHands({DeckKind::Short}, 5)[Straight], 6 * (1024 - 4));
        QCOMPARE(countHands({DeckKind::Short}, 7).total(), 8'347'680);
        const CategoryCounts twoJokers = countHands({DeckKind::TwoJokers}, 5);
        QCOMPARE(twoJokers.total(), 3'162'510);
        QCOMPARE(twoJokers[FiveOfAKind], 13 * (2 + 4));
        QCOMPARE(twoJokers[RoyalFlush], 4 * (1 + 2 * 5 + 10));
        QCOMPARE(countHands(source(DeckKind::Standard, 5, "AS KS QS JS TS").deck, 5).share(RoyalFlush), 1.0);
    }

    void everyKernelDealsWhatThePlainOneDoes() {
        for (const HandSource& deck : sources()) {
            for (const HandKernels& kernels : availableKernels()) {
                HandStream stream(deck, kernels);
                HandStream plain(deck, plainKernels());
                for (int hand = 0; hand < 2500; ++hand) {
                    const DealtHand found = stream.next();
                    const DealtHand wanted = plain.next();
                    QVERIFY2(found.cards == wanted.cards && found.category == wanted.category, kernels.name);
                    QCOMPARE(CardSet(found.cards).size() + found.jokers, deck.cardsPerHand);
                    QCOMPARE(CardSet(found.cards) | deck.deck.known, CardSet(found.cards));
                }
                QCOMPARE(stream.count(6000), plain.count(6000));
            }
        }
    }

    void theWildKernelsAgreeWithTheCountOnEveryHand() {
        for (const HandKernels& kernels :
             availableKernels().first(std::max<qsizetype>(1, availableKernels().size() - 1))) {
            CategoryCounts counts;
            forEveryHand(5, [&](HandBatch& batch, int) {
                kernels.classifyOther(DeckKind::DeucesWild, 5, batch);
                kernels.tally(batch, counts);
            });
            CategoryCounts wanted = countHands({DeckKind::DeucesWild}, 5);
            wanted[HandCategory::FiveOfAKind] = 0;
            QVERIFY2(counts == wanted, kernels.name);
        }
    }

    void dealsFollowTheExactCountsOnAnyThreads() {
        for (const HandSource& deck : sources()) {
            HandDealer dealer(deck, 3);
            dealer.dealTowards(3'200'000);
            QCOMPARE(dealer.counts(), HandStream(deck).count(3'200'000));
            QVERIFY(FairnessTest::of(dealer.counts(), countHands(deck.deck, deck.cardsPerHand)).chance > 0.001);
        }
    }

    void whatCannotBeDealtIsNamed() {
        using enum DeckKind;
        VERIFY_CONTAINS(DeckSetup::read(Standard, u"AS KS", u"ks", 5).error(), "KS cannot be both");
        VERIFY_CONTAINS(DeckSetup::read(Short, u"", u"5H", 5).error(), "5H is not in the short deck");
        VERIFY_CONTAINS(DeckSetup::read(Joker, u"", u"", 7).error(), "hands of 5 cards, not 7");
        VERIFY_CONTAINS(DeckSetup::read(Standard, u"AS KS QS JS TS 9S", u"", 5).error(), "6 cards are known");
        DeckSetup bare;
        for (int index = 4; index < Card::count; ++index)
            bare.dead.add(Card::fromIndex(index));
        VERIFY_CONTAINS(bare.check(5).error(), "the deck has 4, and a hand needs 5");
        bare.kind = Joker;
        QCOMPARE(HandStream({1, 5, bare}).count(5000)[HandCategory::FiveOfAKind], 5000);
    }
};

PARLOR_TEST(OtherDecksTest)

} // namespace parlor

#include "OtherDecksTest.moc"
