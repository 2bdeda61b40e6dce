#pragma once

#include "models/questions/world/TurnFinder.h"
#include "models/questions/world/play/YouGuessRound.h"
#include "views/questions/play/presenters/RoundPresenter.h"

namespace parlor {

/// A round in which the person asks: a few typed words find a question, or a thing to guess.
class YouGuessPresenter : public RoundPresenter {
    Q_OBJECT

public:
    YouGuessPresenter(YouGuessRound& round, QObject* parent);

    RoundScene scene() const override;
    QList<RoundSuggestion> suggestions(const QString& typed) override;
    void perform(RoundCommand command, const QString& typed) override;

private:
    QString textOf(NodeId topic) const { return m_round.game().world().textOf(topic, m_language); }
    QString exchangeOf(const RoundTurn& turn) const;
    QString hint() const;
    void tellAsking(RoundScene& scene) const;
    void tellEnd(RoundScene& scene) const;

    YouGuessRound& m_round;
    WorldLanguage m_language;
    TurnFinder m_finder;
};

} // namespace parlor
