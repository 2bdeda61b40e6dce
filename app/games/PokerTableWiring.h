#pragma once

#include "app/games/Wiring.h"

namespace parlor {

class PokerStudyWiring;

/// Joins five-card draw at the table to its page, the settings and the records.
class PokerTableWiring : public Wiring {
    Q_OBJECT

public:
    /// `studyPages` owns the card painter of poker's other pages, whose colours the table shares.
    PokerTableWiring(Profile& profile, PokerStudyWiring& studyPages) : Wiring(profile), m_studyPages(studyPages) {}

    Page* createPage(const QString& key) override;

private:
    PokerStudyWiring& m_studyPages;
};

} // namespace parlor
