parlor_library(views_poker_equity LAYER widgets
    SOURCES
        CardRow.cpp
        EntriesPanel.cpp
        EquityBars.cpp
        EquityDetails.cpp
        EquityMap.cpp
        EquityPage.cpp
        PickerPanel.cpp
        RangeGrid.cpp
    LINK models_poker_equity views_poker)
