parlor_library(views_poker_advisor LAYER widgets
    SOURCES
        AdvisorDelegates.cpp
        AdvisorPage.cpp
        HeldCardsView.cpp
        HoldsPanel.cpp
        PayTablePanel.cpp
        PickPanel.cpp
        PracticePanel.cpp
        PracticeRecords.cpp
        RoundReviewView.cpp
        study/PayTableDialog.cpp
        study/StrategyPrintout.cpp
    LINK models_poker_advisor views_poker views_print views_records)
