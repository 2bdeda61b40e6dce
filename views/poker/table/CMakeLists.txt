parlor_library(views_poker_table LAYER widgets
    SOURCES
        MoveButtons.cpp
        NewTableDialog.cpp
        PastHandsTab.cpp
        PokerTablePage.cpp
        PastTournaments.cpp
        SharkWords.cpp
        TableStory.cpp
        TableWords.cpp
        felt/FeltLayout.cpp
        felt/FeltPainting.cpp
        felt/FeltView.cpp
        felt/SeatPlate.cpp
        felt/TablePieces.cpp
        side/TableCoachWords.cpp
        side/FirstHandPanel.cpp
        side/PlacesPanel.cpp
        side/RankingsPanel.cpp
        side/TableCoachPanel.cpp
        side/TableLogList.cpp
        side/TableSide.cpp
    LINK models_poker_draw models_poker_table views_poker views_records)
