#pragma once

#include "models/connect4/GameAnalysis.h"
#include "models/connect4/coach/SlowClue.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

/// Takes the people of a finished game through their own mistakes. While it is open it has a board of its own, so that
/// nothing shown or tried there changes the game.
class GameReview : public QObject {
    Q_OBJECT

public:
    enum class Stage {
        Closed,
        Explaining,
        Showing, ///< plays out the forced win
        Trying,
        Judging,
        Tried,
        Summary,
    };

    GameReview(Connect4Game& game, const GameAnalysis& analysis, QObject* parent = nullptr);

    Stage stage() const { return m_stage; }
    /// Whether the game is over and every move has been judged.
    bool isReady() const { return m_game.isFinished() && m_analysis.isReviewComplete(); }
    /// The plies of the people's mistakes; between two computers, of all.
    QList<int> mistakePlies() const;
    /// The loser's last mistake that changed the outcome, or the last win that a tie's players let go; else -1.
    int decidingPly() const;
    /// The loser's mistake that let the game end within two moves of the winner's, or -1.
    int finalPly() const;
    /// Whether lessonFound() has come for this game.
    bool yieldedLessons() const { return m_yieldedLessons; }

    /// The mistake at hand, from Explaining to Tried.
    int ply() const { return m_ply; }
    const Mistake& mistake() const { return m_mistake; }
    /// Nothing until it is worked out, and where none is proved.
    const std::optional<ForcedWin>& forcedWin() const { return m_forcedWin; }
    SlowClue clue() const { return SlowClue::of(m_game.line(), m_ply, m_mistake, m_forcedWin); }
    /// In the stage Tried: the new move's verdict, and its mistake if it is one.
    const MoveVerdict& attempt() const { return m_attempt; }
    const std::optional<Mistake>& attemptsMistake() const { return m_attemptsMistake; }

    /// Whether the board shows these rather than the game.
    bool hasBoard() const { return m_stage != Stage::Closed && m_stage != Stage::Summary; }
    const MoveHistory& board() const { return m_board; }
    BoardSketch sketch() const;

    /// Opens the next mistake; after the last one the summary, and after that nothing.
    void next();
    void close();
    /// Moves the game to this position, and opens the move that led there if it is one of the mistakes.
    void goTo(int ply);
    bool canShow() const { return hasBoard() && m_forcedWin; }
    void show();
    void tryAgain();
    /// A move in the stage Trying, or in the place of a wrong one.
    void submit(BoardMove move);
    /// Lets the game go on from the position on the board, a tried move included.
    void playOn();
    /// The time between two moves that are shown.
    void setPace(std::chrono::milliseconds pace) { m_showTimer.setInterval(pace); }

signals:
    /// Also when the stage has more to say.
    void stageChanged();
    /// The effects are empty after a jump.
    void boardChanged(const parlor::MoveEffects& effects);
    /// A person has made this mistake in the game that has just been played, and it is short or decisive enough to
    /// learn from.
    void lessonFound(int ply);
    void refused(const QString& reason);
    void failed(const QString& message);

private:
    void open(int ply);
    void findForcedWin();
    void enter(Stage stage, const MoveEffects& effects = {});
    void showNextMove();
    void findLessons();
    bool isOwn(int ply) const;

    Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    Stage m_stage = Stage::Closed;
    int m_ply = 0;
    Mistake m_mistake;
    std::optional<ForcedWin> m_forcedWin;
    MoveVerdict m_attempt;
    std::optional<Mistake> m_attemptsMistake;
    MoveHistory m_board;
    std::optional<QSet<int>> m_lessonPlies; ///< those looked at so far; nothing for a game that did not end here
    bool m_yieldedLessons = false;
    QTimer m_showTimer;
    MoveAdvisor m_advisor;
    BackgroundJob m_job{[this](const QString& reason) {
        close();
        emit failed(reason);
    }};
};

} // namespace parlor
