parlor_library(views_records LAYER widgets
    SOURCES
        PlayersPanel.cpp
        RecordsPage.cpp
        RecordsPanel.cpp
    LINK models_records views_common)
