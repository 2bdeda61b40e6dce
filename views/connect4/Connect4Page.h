#pragma once

#include "models/connect4/ladder/LadderProgress.h"
#include "models/connect4/tables/GameBoardModel.h"
#include "models/records/Person.h"
#include "views/common/Page.h"

namespace parlor {

class BoardView;
class MoveBar;
class ReviewPanel;

/// The Connect Four page: the board, its side panels, and the commands of a game.
class Connect4Page : public Page {
    Q_OBJECT

public:
    Connect4Page(Connect4Game& game, GameAnalysis& analysis, GameReview& review, QWidget* parent = nullptr);

    QString helpText() const override;
    const Connect4Game& game() const { return m_game; }
    const GameAnalysis& analysis() const { return m_analysis; }
    const GameReview& review() const { return m_review; }

    /// Opens the set-up dialog with these choices.
    void askForSetup(const Connect4Setup& initial, const QList<Person>& people);
    /// Opens the ladder of the person who starts in `climb`.
    void askForRung(const Connect4Setup& climb, const LadderProgress& progress);
    /// Shows another game, after asking if that would lose one in progress.
    void offerGame(const SavedConnect4Game& other, const QString& notice = {});

signals:
    void newGameWanted();
    void ladderWanted();
    void setupChosen(const parlor::Connect4Setup& setup);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    template <typename Dialog>
    void askWith(Dialog* dialog);
    void playAgain();
    void buildHeader();
    void buildBody();
    void connectCommands();
    void refresh();
    void makeRoomForMoves();
    void submit(BoardMove move);
    void confirm();
    void showHint();
    MoveHistory shownGame() const;
    QString startWarning() const;
    void pasteGame(const QString& text, bool countsFromZero);
    void askForPosition();

    Connect4Game& m_game;
    GameAnalysis& m_analysis;
    GameReview& m_review;
    BoardModel* m_boardModel;
    BoardView* m_board;
    MoveBar* m_moveBar = nullptr;
    ReviewPanel* m_reviewPanel = nullptr;
    QWidget* m_moves = nullptr;
    QWidget* m_players = nullptr;
    QWidget* m_balance = nullptr;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_hint;
    QAction* m_analyse;
    QAction* m_newGame;
    QAction* m_finish;
    QAction* m_playAgain;
    QAction* m_copyLink;
    QAction* m_setUpPosition;
    QHash<const QAction*, QPushButton*> m_buttons;
    bool m_showsTally = false;
};

} // namespace parlor
