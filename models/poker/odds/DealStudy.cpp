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
    if (isStepping())
        m_deal.prepare(newSource(), HandDealer::maxHands);
    else
        m_deal.start(newSource(), m_order.hands.value_or(HandDealer::maxHands));
}

void DealStudy::dealMore(qint64 hands) {
    const OddsSample& shown = m_deal.sample();
    if (!shown.seed || shown.seed != m_order.seed.value_or(*shown.seed))
        m_deal.prepare(newSource(), isStepping() ? HandDealer::maxHands : hands);
    m_deal.dealMore(hands);
}

void DealStudy::setPace(LiveDeal::Pace pace) {
    if (pace == m_deal.pace())
        return;
    const bool wasStepping = isStepping();
    m_deal.setPace(pace);
    if (isStepping() && m_deal.state() == LiveDeal::State::Idle)
        dealAnew();
    else if (wasStepping)
        m_deal.endAt(m_order.hands.value_or(HandDealer::maxHands));
    emit paceChanged();
}

void DealStudy::stop() {
    if (m_files.state() == HandFileJob::State::Idle)
        m_deal.stop();
    m_files.cancel();
}

std::optional<double> DealStudy::progress() const {
    if (m_files.state() != HandFileJob::State::Idle)
        return m_files.progress();
    if (m_deal.state() == LiveDeal::State::Idle || !m_order.hands || isStepping())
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

void DealStudy::setExactValues(ExactValues exact) {
    if (std::exchange(m_exactValues, exact) == exact)
        return;
    if (exact == ExactValues::Hidden) {
        setPace(LiveDeal::Pace::OneAtATime);
        // Even if no hands are shown: some may have been dealt since the last report.
        dealAnew();
    }
    emit exactValuesChanged();
}

HandSource DealStudy::newSource() const {
    return {m_order.seed ? *m_order.seed : m_newSeed(), m_order.cardsPerHand};
}

} // namespace parlor
