parlor_library(views_records LAYER widgets
    SOURCES
        RecordsPage.cpp
        RecordsPanel.cpp
        StoryParts.cpp
        players/PlayerDialog.cpp
        players/PlayerPicker.cpp
        players/PlayersPanel.cpp
        story/BestBanner.cpp
        story/BestsTable.cpp
        story/RivalryPanel.cpp
        story/StoryCardView.cpp
    LINK models_records views_charts views_common)
