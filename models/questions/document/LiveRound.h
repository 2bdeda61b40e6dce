#pragma once

#include "models/questions/QuestionsGame.h"
#include "models/questions/document/TreeDocument.h"

#include <QVariantMap>

namespace parlor {

/// What it takes to bring an unfinished round back.
struct SavedRound {
    QString file;        ///< the tree's path; from the data folder if it lies there, so that the folder can move
    QStringList prompts; ///< the start of each, to tell whether the tree still asks the same
    QList<Reply> replies;
    int turnLimit = 0;

    QVariantMap toMap() const;
    static Result<SavedRound> fromMap(const QVariantMap& map);
};

/// The window's round over the open tree. It thinks in the background when the tree is large, makes each lesson a step
/// of the editor, and ends when the tree is changed in any other way.
class LiveRound : public QObject {
    Q_OBJECT

public:
    static constexpr RecordKind recordKind{"questions"};

    using Memory = std::function<QList<RememberedReply>()>;

    LiveRound(TreeDocument& document, Memory memory, QObject* parent = nullptr);

    const QuestionsGame& game() const { return m_game; }
    const Hunch& hunch() const { return m_hunch; }
    /// Replies are ignored meanwhile.
    bool isThinking() const { return m_job.isRunning(); }
    bool isIdle() const { return m_game.stage() == QuestionsGame::Stage::Idle && !isThinking(); }
    /// The result has been signalled.
    bool isOver() const { return m_isOver; }
    bool canGoBack() const { return m_game.canGoBack() && !m_isOver; }
    bool startedBelowTheRoot() const { return m_startedBelowTheRoot; }

    bool isForgiving() const { return m_isForgiving; }
    /// Starts the round again, if one was begun.
    void setForgiving(bool isForgiving);

    /// From the root, unless `top` names another node.
    void start(NodeId top = noNode);
    void reply(Reply reply);
    void back();
    void goOn();
    void name(const QString& object);
    void learn(const QString& question, bool objectIsYes);

    std::optional<SavedRound> unfinishedRound() const;
    /// The next start() plays these turns again, as far as the tree still asks the same.
    void setUnfinishedRound(const std::optional<SavedRound>& round) { m_unfinished = round; }

signals:
    void changed();
    void started();
    void forgivingChanged(bool isForgiving);
    /// A change of the tree has ended the round; `wasUnderWay` if replies were lost with it.
    void ended(bool wasUnderWay);
    /// Once a round. `object` is empty if a winner left without naming it.
    void finished(const QString& object, bool personWon, bool startedBelowTheRoot);
    void repliesLearned(const QList<parlor::RememberedReply>& replies);
    /// A step could not be taken; the round is as it was.
    void failed(const QString& message);

private:
    using Move = std::function<void(QuestionsGame&, const JobControl&)>;

    void play(const Move& move);
    void think(QuestionsGame game, const Move& move);
    QString treeName() const;
    void finish();
    void leave();
    void end();

    TreeDocument& m_document;
    Memory m_memory;
    QuestionsGame m_game;
    Hunch m_hunch;
    std::optional<SavedRound> m_unfinished;
    bool m_isForgiving = true;
    bool m_startedBelowTheRoot = false;
    bool m_isOver = false;
    bool m_isTeaching = false;
    BackgroundJob m_job{[this](const QString& reason) {
        emit changed();
        emit failed(reason);
    }};
};

} // namespace parlor
