parlor_library(views_poker LAYER widgets
    SOURCES
        CardGrid.cpp
        CardPainter.cpp
        DeckPicker.cpp
        FeltPanel.cpp
        PokerControls.cpp
        SuitShapes.cpp
        lab/ClassTab.cpp
        lab/ExampleHandsView.cpp
        lab/FairTab.cpp
        lab/RigDialog.cpp
        lab/RunsTab.cpp
        lab/TallyTable.cpp
        lab/WhatIfTab.cpp
        lab/WhyTab.cpp
        odds/ConvergencePanel.cpp
        odds/DealControls.cpp
        odds/DealTab.cpp
        odds/LabControls.cpp
        odds/LabReport.cpp
        odds/LabTab.h
        odds/LastHandView.cpp
        odds/OddsFiles.cpp
        odds/OddsPage.cpp
        odds/OddsTablePanel.cpp
        odds/SharesPanel.cpp
    LINK models_poker models_poker_lab views_charts views_common views_records)
