#include "models/poker/lab/FairGame.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/engine/EveryHand.h"
#include "models/poker/odds/Distributions.h"
#include "models/poker/odds/SampleStatistics.h"

namespace parlor {

FairGame::FairGame(std::function<std::uint64_t()> newSeed) : m_newSeed(std::move(newSeed)) {}

Rig FairGame::chooseRig(Random& random) {
    if (random.chance(0.5))
        return {};
    if (random.chance(0.2))
        return {.riffles = 2 + random.below(2)};
    // A whole suit, or one or two whole ranks: single cards would take more hands than a lesson has.
    const bool isSuit = random.chance(0.4);
    const int suit = random.below(Card::suitCount);
    const std::array ranks{Card::Two + random.below(Card::rankCount), Card::Two + random.below(Card::rankCount)};
    CardSet cards;
    for (int index = 0; index < Card::count; ++index) {
        const Card card = Card::fromIndex(index);
        if (isSuit ? card.suit() == suit : card.rank() == ranks[0] || card.rank() == ranks[1])
            cards.add(card);
    }
    return random.chance(0.5) ? Rig{.removed = cards} : Rig{.doubled = cards};
}

Status FairGame::check(const Rig& rig) {
    if (rig.cardCount() < 5)
        return Failure{DeckSetup::tr("Too few cards are left: the deck has %1, and a hand needs %2.")
                           .arg(QString::number(rig.cardCount()), QString::number(5))};
    return Success{};
}

std::optional<qint64> FairGame::handsToTell(const Rig& rig) {
    if (rig.isFair())
        return std::nullopt;
    const CategoryCounts truth = RiggedDealer::truthOf(rig, 10 * mostHandsToTell);
    for (qint64 unit = 1; unit < mostHandsToTell / 10; unit *= 10) {
        for (const int multiple : {15, 20, 25, 30, 40, 50, 60, 80, 100}) {
            const FairnessTest test = FairnessTest::of(truth, exactCounts(5), unit * multiple);
            // Far past any doubt the power is 1, and slow to work out.
            if (chiSquarePower(std::min(test.statistic, 200.0), test.degreesOfFreedom, FairnessTest::unusualBelow) >=
                0.9)
                return unit * multiple;
        }
    }
    return std::nullopt;
}

void FairGame::beginWithAMystery() {
    const std::uint64_t seed = m_newSeed();
    Random random(scramble(seed));
    begin(chooseRig(random), seed);
}

void FairGame::begin(const Rig& rig) {
    begin(rig, m_newSeed());
}

void FairGame::deal(int hands) {
    for (int hand = 0; hand < hands; ++hand) {
        m_sample.lastHand = m_dealer.next();
        ++m_sample.counts[m_sample.lastHand.category];
    }
    emit sampleChanged();
}

void FairGame::decide(Guess guess) {
    if (m_state != State::Dealing)
        return;
    m_guess = guess;
    m_handsAtGuess = m_sample.hands();
    m_job.start([rig = m_rig](JobControl&) { return handsToTell(rig); },
                [this](std::optional<qint64> hands) {
                    m_handsToTell = hands;
                    setState(State::Revealed);
                });
    setState(State::Weighing);
}

QString FairGame::outcome() const {
    if (m_rig.isFair())
        return m_guess == Guess::Fair ? tr("Right: the deck was fair") : tr("No: the deck was fair");
    return m_guess == Guess::Rigged ? tr("Right: the deck was rigged") : tr("No: the deck was rigged");
}

QString FairGame::explanation() const {
    QStringList sentences;
    if (!m_rig.removed.isEmpty())
        sentences.append(tr("Taken out: %1.").arg(PokerNames::symbolsOf(cardsOf(m_rig.removed))));
    if (!m_rig.doubled.isEmpty())
        sentences.append(tr("In the deck twice: %1.").arg(PokerNames::symbolsOf(cardsOf(m_rig.doubled))));
    if (m_rig.riffles > 0)
        sentences.append(tr("Each hand came from a sorted deck, cut after only %n riffle(s).", nullptr, m_rig.riffles));
    if (m_rig.isFair())
        sentences.append(tr("Every difference was chance. One fair deck in 20 looks unusual, however long you deal."));
    else
        sentences.append((m_handsToTell ? tr("It takes about %1 to catch this 9 times in 10.")
                                        : tr("It takes more than %1 to catch this 9 times in 10."))
                             .arg(PokerNumbers::hands(m_handsToTell.value_or(mostHandsToTell))));
    sentences.append(tr("You decided after %1.").arg(PokerNumbers::hands(m_handsAtGuess)));
    return sentences.join(u' ');
}

void FairGame::begin(const Rig& rig, std::uint64_t seed) {
    m_job.cancel();
    m_rig = rig;
    m_dealer = RiggedDealer(rig, seed);
    m_sample = OddsSample::empty(5, seed);
    setState(State::Dealing);
    emit sampleChanged();
}

void FairGame::setState(State state) {
    m_state = state;
    emit stateChanged();
}

} // namespace parlor
