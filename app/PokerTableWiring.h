#pragma once

#include "app/Wiring.h"

namespace parlor {

class CardPainter;

/// Joins five-card draw at the table to its page, the settings and the records.
class PokerTableWiring : public Wiring {
    Q_OBJECT

public:
    /// `studyPages` owns the card painter of poker's other pages, whose colours the table shares.
    PokerTableWiring(Profile& profile, const QObject& studyPages) : Wiring(profile), m_studyPages(studyPages) {}

    Page* createPage(const QString& key) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void shareColours(bool fourColours);

    const QObject& m_studyPages;
    CardPainter* m_cards = nullptr;
};

} // namespace parlor
