#pragma once

#include "app/Wiring.h"

namespace parlor {

class PokerWiring;

/// Joins five-card draw at the table to its page, the settings and the records.
class PokerTableWiring : public Wiring {
    Q_OBJECT

public:
    /// `studyPages` owns the card painter of poker's other pages, whose colours the table shares.
    PokerTableWiring(Profile& profile, PokerWiring& studyPages) : Wiring(profile), m_studyPages(studyPages) {}

    Page* createPage(const QString& key) override;

private:
    PokerWiring& m_studyPages;
};

} // namespace parlor
