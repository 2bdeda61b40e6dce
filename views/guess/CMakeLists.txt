parlor_library(views_guess LAYER widgets
    SOURCES
        GuessPage.cpp
        NumberLine.cpp
        RoundControls.cpp
        RoundWords.cpp
    LINK models_guess views_charts views_common)
