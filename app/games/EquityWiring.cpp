#include "app/games/EquityWiring.h"

#include "app/games/PokerCards.h"
#include "views/poker/equity/EquityPage.h"

namespace parlor {

EquityWiring::~EquityWiring() {
    if (m_saveSoon.isActive())
        m_stored.save(m_study->entries());
}

QList<PageEntry> EquityWiring::pages() {
    const auto create = [this](QWidget& window) {
        if (!m_study)
            createStudy();
        return new EquityPage(*m_study, cardPainterOf(window, settings()));
    };
    return {{"equity", PageEntry::Section::Study, tr("Equity"), create, true}};
}

void EquityWiring::createStudy() {
    const EquityStudy* study =
        &m_study.emplace(m_stored.loadIfSound().value_or(EquityEntries::example()), profile().nextSeed());
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(300);
    connect(&m_saveSoon, &QTimer::timeout, this, [this] { m_stored.save(m_study->entries()); });
    connect(study, &EquityStudy::entriesChanged, &m_saveSoon, qOverload<>(&QTimer::start));
    connect(study, &EquityStudy::stakesChanged, &m_saveSoon, qOverload<>(&QTimer::start));
    connect(study, &EquityStudy::failed, this, &Wiring::failed);
}

} // namespace parlor
