#include "models/poker/table/opponents/HeadsUpStrategy.h"

#include "models/common/TextFile.h"

// Qt wants this outside any namespace.
static void linkPokerStrategy() {
    Q_INIT_RESOURCE(poker);
}

namespace parlor {

namespace {

constexpr QByteArrayView strategyHeading = "Parlor five-card draw strategy 1\n";
constexpr qint64 maxStrategyBytes = 2'000'000;

} // namespace

HeadsUpStrategy HeadsUpStrategy::shipped() {
    linkPokerStrategy();
    return *read(":/poker/expert.strategy");
}

Result<HeadsUpStrategy> HeadsUpStrategy::read(const QString& path) {
    const Result<QByteArray> bytes = TextFile::readBytes(path, maxStrategyBytes);
    if (!bytes)
        return bytes.failure();
    if (!bytes->startsWith(strategyHeading))
        return Failure{tr("%1 is not a strategy that this version of Parlor trained.").arg(path)};
    if (bytes->size() != strategyHeading.size() + HeadsUpTree::standard().slotCount())
        return Failure{tr("%1 is damaged: it has the wrong length for a strategy.").arg(path)};
    return HeadsUpStrategy(bytes->sliced(strategyHeading.size()));
}

double HeadsUpStrategy::chance(const HeadsUpTree::Node& node, int bucket, int action) const {
    const int slot = node.slotOf(bucket);
    if (weight(slot + action) == 0)
        return 0;
    int total = 0;
    for (int each = 0; each < node.actions; ++each)
        total += weight(slot + each);
    return static_cast<double>(weight(slot + action)) / total;
}

QByteArray HeadsUpStrategy::toBytes() const {
    return strategyHeading.toByteArray() + m_weights;
}

} // namespace parlor
