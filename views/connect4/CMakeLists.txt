parlor_library(views_connect4 LAYER widgets
    SOURCES
        BalancePanel.cpp
        BoardBanner.cpp
        BoardMarks.cpp
        BoardPainting.cpp
        BoardPlayersPanel.cpp
        BoardRemark.cpp
        BoardView.cpp
        Connect4Page.cpp
        Connect4SetupDialog.cpp
        Connect4Texts.cpp
        DiscRow.cpp
        MoveBar.cpp
        MovesPanel.cpp
        PaceBar.cpp
        VariantList.cpp
    LINK models_connect4 views_charts views_common)
