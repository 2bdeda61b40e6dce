parlor_library(views_poker_table LAYER widgets
    SOURCES
        FeltLayout.cpp
        FeltPainting.cpp
        FeltView.cpp
        MoveButtons.cpp
        NewTableDialog.cpp
        PastHandsTab.cpp
        PokerTablePage.cpp
        SeatPlate.cpp
        TableCoachPanel.cpp
        TableLogList.cpp
        TablePieces.cpp
        TableWords.cpp
    LINK models_poker_table views_poker views_records)
