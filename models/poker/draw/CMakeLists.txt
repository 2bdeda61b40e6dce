parlor_library(models_poker_draw LAYER core
    SOURCES
        DrawOutcomes.cpp
        EveryDeal.cpp
        HandShape.cpp
        Hold.cpp
        PayTable.cpp
        PerfectPlay.cpp
        PurseOutlook.cpp
        VideoPoker.cpp
        strategy/HoldKind.cpp
        strategy/HoldWords.cpp
        strategy/KindOrder.cpp
        strategy/PracticeDealer.cpp
        strategy/StrategyCard.cpp
    LINK models_poker)
