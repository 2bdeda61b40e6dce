parlor_library(models_poker_advisor LAYER core
    SOURCES
        AdvisorCardsModel.cpp
        DrawAdvisor.cpp
        HoldCell.cpp
        HoldsModel.cpp
        PayTableModel.cpp
        PayTableStudy.cpp
        PracticeRound.cpp
        ReviewModels.cpp
        SavedAdvisor.cpp
        StudyModels.cpp
    LINK models_poker_draw models_records)
