#pragma once

#include "models/common/Result.h"
#include "models/poker/draw/VideoPoker.h"

namespace parlor {

/// What a video poker game pays for each of its final hands, for a stake of 1.
class PayTable {
    Q_DECLARE_TR_FUNCTIONS(PayTable)

public:
    static constexpr int maxPay = 100'000;

    /// What a hand earns when several lines apply to it. The two differ only if a line pays less than a weaker one.
    enum class Award { HighestPay, HighestLine };

    /// The table with which the advisor opens.
    PayTable() : PayTable(VideoPoker::jacksOrBetter()) {}
    /// The game's usual pays. The game must outlive the table.
    explicit PayTable(const VideoPoker& game);

    /// Reads a name(); commas may stand for its slashes.
    static Result<PayTable> fromName(const QString& name, const VideoPoker& game);
    /// The pays of the game's naming places, as "9/6", if the rest is as usual. Otherwise all pays from the best hand
    /// down, as "800/50/25/9/6/4/3/2/1".
    QString name() const;
    /// The game's title, and then name().
    QString title() const { return m_game->title + u' ' + name(); }
    /// This table with the pays that a text such as "flush=5,full-house=8" names.
    Result<PayTable> withPays(const QString& text) const;

    const VideoPoker& game() const { return *m_game; }
    /// `place` is one in the game's final hands.
    int pay(int place) const { return m_pays[place]; }
    /// False, and no change, for a hand that cannot pay or a pay outside 0 to maxPay.
    bool setPay(int place, int pay);

    /// From the best hand down.
    QList<int> payingPlaces() const;

    void setAward(Award award) { m_award = award; }
    /// The final hand as which five cards are paid; of two that pay the same, the stronger.
    int placeOf(const HandShape& hand) const { return placeOf(hand, hand.categories()); }
    /// For a caller that has the hand's categories already.
    int placeOf(const HandShape& hand, CategoryBits categories) const;

    /// What so many of each final hand pay together.
    template <typename Count>
    qint64 totalPay(const ByFinalHand<Count>& hands) const {
        return std::inner_product(hands.begin(), hands.end(), m_pays.begin(), qint64{0}, std::plus(),
                                  std::multiplies<qint64>());
    }

    bool operator==(const PayTable&) const = default;

private:
    QString paysAt(const QList<int>& places) const;

    const VideoPoker* m_game;
    ByFinalHand<int> m_pays{};
    Award m_award = Award::HighestPay;
};

} // namespace parlor
