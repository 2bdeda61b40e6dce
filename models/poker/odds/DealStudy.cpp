#include "models/poker/odds/DealStudy.h"

#include "models/poker/engine/HandDealer.h"

#include <QDir>

namespace parlor {

DealStudy::DealStudy(std::function<std::uint64_t()> newSeed) : m_newSeed(std::move(newSeed)) {
    connect(&m_deal, &LiveDeal::failed, this, &DealStudy::failed);
    connect(&m_files, &HandFileJob::failed, this, &DealStudy::failed);
    connect(&m_files, &HandFileJob::logSaved, this,
            [this](const QString& path) { emit noticed(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); });
    connect(&m_files, &HandFileJob::handsRead, this, [this](const QString& fileName, const HandFile& file) {
        m_fileName = fileName;
        m_deal.replaceSample(file.sample);
        if (file.badLines > 0)
            emit failed(HandLog::describeFaults(file));
    });
    dealAnew();
}

void DealStudy::setOrder(const DealOrder& order) {
    if (std::exchange(m_order, order) != order)
        m_deal.stop();
}

void DealStudy::dealAnew() {
    m_deal.start({m_order.seed ? *m_order.seed : m_newSeed(), m_order.cardsPerHand},
                 m_order.hands.value_or(HandDealer::maxHands));
}

void DealStudy::stop() {
    if (m_files.state() == HandFileJob::State::Idle)
        m_deal.stop();
    m_files.cancel();
}

std::optional<double> DealStudy::progress() const {
    if (m_files.state() != HandFileJob::State::Idle)
        return m_files.progress();
    if (m_deal.state() == LiveDeal::State::Idle || !m_order.hands)
        return std::nullopt;
    return static_cast<double>(m_deal.sample().hands()) / static_cast<double>(m_deal.handsWanted());
}

void DealStudy::saveLog(const QString& path) {
    if (const OddsSample& sample = m_deal.sample(); sample.seed)
        m_files.saveLog(path, {*sample.seed, sample.cardsPerHand}, sample.hands());
}

void DealStudy::setCategory(HandCategory category) {
    if (std::exchange(m_category, category) != category)
        emit categoryChanged();
}

} // namespace parlor
