parlor_library(views_poker LAYER widgets
    SOURCES
        CardGrid.cpp
        CardPainter.cpp
        DeckPicker.cpp
        FeltPanel.cpp
        PokerControls.cpp
        SuitShapes.cpp
        odds/DealControls.cpp
        odds/LastHandView.cpp
        odds/OddsCharts.cpp
        odds/OddsFiles.cpp
        odds/OddsPage.cpp
        odds/OddsTablePanel.cpp
    LINK models_poker views_charts views_common views_records)
