#pragma once

#include "models/questions/document/LiveRound.h"
#include "models/questions/world/TreeAdviser.h"
#include "views/questions/play/presenters/GuessingPresenter.h"

namespace parlor {

/// A round on the open tree, where a lesson needs a question.
class TreePresenter : public GuessingPresenter {
    Q_OBJECT

public:
    TreePresenter(LiveRound& round, QObject* parent);

    RoundScene scene() const override;
    QList<RoundSuggestion> suggestions(const QString& typed) override;
    void perform(RoundCommand command, const QString& typed) override;
    void reply(Reply reply, const QString& typed) override;
    void back() override { m_round.back(); }

private:
    QString textOf(NodeId topic) const override;
    QString promptOf(NodeId topic) const override;
    QString knownReplyTo(const RoundTurn& turn) const override;
    bool isTeaching() const { return m_round.game().stage() == Stage::Teaching || m_insistsOnTeaching; }
    const TreeAdviser& adviser() const;

    LiveRound& m_round;
    bool m_insistsOnTeaching = false;
    mutable std::optional<TreeAdviser> m_adviser; ///< made when it is first needed, since it reads the World
};

} // namespace parlor
