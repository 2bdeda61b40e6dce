#pragma once

#include "models/common/Result.h"
#include "models/poker/table/opponents/HeadsUpTree.h"

#include <QByteArray>

namespace parlor {

/// How often to take each action at each node of the HeadsUpTree, for each bucket of hands. Its file is one line that
/// names the format, then one byte for each of the tree's slots.
class HeadsUpStrategy {
    Q_DECLARE_TR_FUNCTIONS(HeadsUpStrategy)

public:
    /// `weights` holds a byte for each slot.
    explicit HeadsUpStrategy(QByteArray weights) : m_weights(std::move(weights)) {}

    /// The one that Expert plays.
    static HeadsUpStrategy shipped();
    /// A failure names the file and the cause.
    static Result<HeadsUpStrategy> read(const QString& path);
    QByteArray toBytes() const;

    /// From 0 to 255. All of a bucket's actions weigh 0 where the training never came.
    int weight(int slot) const { return static_cast<std::uint8_t>(m_weights[slot]); }
    /// The share of `action` in the bucket's weights; 0 where the training never came.
    double chance(const HeadsUpTree::Node& node, int bucket, int action) const;

private:
    QByteArray m_weights;
};

} // namespace parlor
