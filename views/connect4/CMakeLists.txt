parlor_library(views_connect4 LAYER widgets
    SOURCES
        Connect4Page.cpp
        Connect4Records.cpp
        Connect4SetupDialog.cpp
        Connect4Texts.cpp
        PositionDialog.cpp
        VariantList.cpp
        board/BoardBanner.cpp
        board/BoardMarks.cpp
        board/BoardPainting.cpp
        board/BoardRemark.cpp
        board/BoardView.cpp
        board/EditingBoardView.cpp
        ladder/LadderDialog.cpp
        ladder/LadderTexts.cpp
        panels/BalancePanel.cpp
        panels/BoardPlayersPanel.cpp
        panels/DiscRow.cpp
        panels/MoveBar.cpp
        panels/MovesPanel.cpp
        panels/PaceBar.cpp
        panels/ReviewPanel.cpp
        panels/ReviewTexts.cpp
        puzzles/PuzzleSourcesPanel.cpp
        puzzles/PuzzleTexts.cpp
        puzzles/PuzzlesPage.cpp
    LINK models_connect4 views_charts views_common views_records views_sound)
