#pragma once

#include "models/common/Result.h"
#include "models/poker/Joker.h"
#include "models/poker/PokerHand.h"
#include "models/poker/draw/HandShape.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace parlor {

class Random;

/// A kind of hand that a video poker game tells apart: a line of its pay table, or a hand that pays nothing.
struct FinalHand {
    HandCategory category;
    std::optional<int> usualPay = std::nullopt; ///< nothing if it can never pay
    const char* ownKey = nullptr;               ///< these two are for one that is only a part of its category
    const char* ownName = nullptr;
    RankBits ranks = everyRank;   ///< of the pair, or of the four of a kind
    RankBits kickers = everyRank; ///< beside four of a kind
    int leastWilds = 0;
    int mostWilds = 4;

    bool canPay() const { return usualPay.has_value(); }
    /// Whether a hand that makes the category has the ranks and the wild cards too.
    bool admits(const HandShape& hand) const;
    /// What the console calls it.
    QString key() const;
    QString name() const;
};

/// The rules of one video poker game. Draws, pay tables and perfect play learn of a game only what stands here.
struct VideoPoker {
    Q_DECLARE_TR_FUNCTIONS(VideoPoker)

public:
    static constexpr int maxFinalHands = 16;

    enum class Wild { None, Deuces, Joker };

    QString key;
    QString title; ///< a proper name, the same in every language
    Wild wild = Wild::None;
    QList<FinalHand> finalHands; ///< weakest first; the first applies to any hand
    /// The places whose pays make the short name of a table that is otherwise as usual.
    QList<int> namingPlaces;
    /// The short names of the tables that casinos offer.
    QStringList usualTables;

    int finalHandCount() const { return static_cast<int>(finalHands.size()); }
    /// The deck holds the cards whose index is below this.
    int deckSize() const { return Card::count + (wild == Wild::Joker ? 1 : 0); }
    bool isWild(Card card) const { return card == jokerCard || (wild == Wild::Deuces && card.rank() == Card::Two); }
    /// The ranks of which a pair pays.
    RankBits highRanks() const;

    void addTo(HandShape& shape, Card card) const;
    HandShape shapeOf(std::span<const Card> cards) const;

    /// Up to five cards, of which one may be `Joker` if the deck has one.
    Result<PokerHand> readHand(const QString& text) const;
    PokerHand deal(Random& random) const;

    static const QList<VideoPoker>& all();
    static const VideoPoker& jacksOrBetter() { return all().front(); }
    /// Null if there is no such game.
    static const VideoPoker* withKey(const QString& key);
};

/// A number for each place in a game's final hands.
template <typename T>
using ByFinalHand = std::array<T, VideoPoker::maxFinalHands>;

} // namespace parlor
