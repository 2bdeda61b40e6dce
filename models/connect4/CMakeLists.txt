add_subdirectory(engine)
add_subdirectory(popout)

parlor_library(models_connect4 LAYER core
    SOURCES
        BoardNotation.cpp
        ComputerPlayer.cpp
        Connect4Game.cpp
        Connect4Setup.cpp
        GameAnalysis.cpp
        GameBoard.cpp
        HumanPlayer.h
        MoveHistory.cpp
        Player.h

        coach/CoachWords.cpp
        coach/ForcedWin.cpp
        coach/GameReview.cpp
        coach/Hint.cpp
        coach/Mistake.cpp
        coach/SlowClue.cpp
        coach/Tactics.cpp

        entry/DiscOrder.cpp
        entry/MoveWords.cpp
        entry/PositionEditor.cpp
        entry/WrittenGame.cpp

        ladder/LadderProgress.cpp
        ladder/LadderWin.cpp
        ladder/RungHabits.cpp

        puzzles/Puzzle.cpp
        puzzles/PuzzleLesson.cpp
        puzzles/PuzzleMaker.cpp
        puzzles/PuzzlePlay.cpp
        puzzles/PuzzleProgress.cpp
        puzzles/PuzzleShelf.cpp
        puzzles/PuzzleTrainer.cpp

        rules/BoardRules.cpp
        rules/ClassicRules.cpp
        rules/FiveInARowRules.cpp
        rules/GravityRules.cpp
        rules/LineProspects.cpp
        rules/PopOutRules.cpp
        rules/PopTenRules.cpp
        rules/Variants.cpp

        search/Connect4Level.cpp
        search/GeneralSearch.cpp
        search/MoveAdvisor.cpp
        search/MoveVerdict.cpp
        search/PopOutJudge.cpp
        search/SolverJudge.cpp

        tables/BalanceModel.cpp
        tables/BoardModel.cpp
        tables/GameBoardModel.cpp
        tables/MoveListModel.cpp
    LINK models_common models_connect4_engine models_connect4_popout models_records)
