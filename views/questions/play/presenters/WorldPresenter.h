#pragma once

#include "models/questions/world/ThingFinder.h"
#include "models/questions/world/play/WorldRound.h"
#include "views/questions/play/presenters/GuessingPresenter.h"

namespace parlor {

/// A round against the World, with help in naming the thing.
class WorldPresenter : public GuessingPresenter {
    Q_OBJECT

public:
    WorldPresenter(WorldRound& round, QObject* parent);

    RoundScene scene() const override;
    QList<RoundSuggestion> suggestions(const QString& typed) override;
    void perform(RoundCommand command, const QString& typed) override;
    void reply(Reply reply, const QString& typed) override;
    void back() override;

private:
    /// A name that may be a misspelling, while the person is asked about it.
    struct Misspelling {
        QString typed;
        QString meant;
    };

    QString textOf(NodeId topic) const override;
    QString promptOf(NodeId topic) const override;
    QString knownReplyTo(const RoundTurn& turn) const override;
    const ThingFinder& finder();
    void name(const QString& text);

    WorldRound& m_round;
    WorldLanguage m_language;
    std::optional<ThingFinder> m_finder; ///< of this round's World
    std::optional<Misspelling> m_misspelling;
    QString m_refusal;
};

} // namespace parlor
