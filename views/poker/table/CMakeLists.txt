parlor_library(views_poker_table LAYER widgets
    SOURCES
        MoveButtons.cpp
        NewTableDialog.cpp
        PastHandsTab.cpp
        PokerTablePage.cpp
        TableCoachPanel.cpp
        TableLogList.cpp
        TableWords.cpp
        felt/FeltLayout.cpp
        felt/FeltPainting.cpp
        felt/FeltView.cpp
        felt/SeatPlate.cpp
        felt/TablePieces.cpp
    LINK models_poker_draw models_poker_table views_poker views_records)
