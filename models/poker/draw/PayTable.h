#pragma once

#include "models/common/Result.h"
#include "models/poker/draw/DrawOutcomes.h"

namespace parlor {

/// What a video poker game pays for each of its final hands, for a stake of 1.
class PayTable {
    Q_DECLARE_TR_FUNCTIONS(PayTable)

public:
    static constexpr int maxPay = 100'000;

    /// The table with which the advisor opens.
    PayTable() : PayTable(VideoPoker::jacksOrBetter()) {}
    /// The game's usual pays. The game must outlive the table.
    explicit PayTable(const VideoPoker& game);

    /// Reads a name(); commas may stand for its slashes.
    static Result<PayTable> fromName(const QString& name, const VideoPoker& game);
    /// The pays of the game's naming places, as "9/6", if the rest is as usual. Otherwise all pays from the best hand
    /// down, as "800/50/25/9/6/4/3/2/1".
    QString name() const;

    const VideoPoker& game() const { return *m_game; }
    /// `place` is one in the game's final hands.
    int pay(int place) const { return m_pays[place]; }
    /// False, and no change, for a hand that cannot pay or a pay outside 0 to maxPay.
    bool setPay(int place, int pay);

    /// What so many of each final hand pay together.
    template <typename Count>
    qint64 totalPay(const ByFinalHand<Count>& hands) const {
        return std::inner_product(hands.begin(), hands.end(), m_pays.begin(), qint64{0}, std::plus(),
                                  std::multiplies<qint64>());
    }

    bool operator==(const PayTable&) const = default;

private:
    QList<int> payingPlaces() const;
    QString paysAt(const QList<int>& places) const;

    const VideoPoker* m_game;
    ByFinalHand<int> m_pays{};
};

} // namespace parlor
