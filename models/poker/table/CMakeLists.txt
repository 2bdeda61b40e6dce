qt_add_resources(strategy_resource ${PROJECT_SOURCE_DIR}/resources/poker/poker.qrc OPTIONS --no-compress)
parlor_library(models_poker_table LAYER core
    SOURCES
        HandRecord.cpp
        PastHands.cpp
        SavedTable.cpp
        SeatPlayers.cpp
        SidePots.cpp
        TableGame.cpp
        TableHand.cpp
        TableState.cpp
        Tournament.cpp
        coach/TableCoach.cpp
        opponents/DrawMatch.cpp
        opponents/DrawOpponent.cpp
        opponents/EquitySimulation.cpp
        opponents/ExpertOpponent.cpp
        opponents/HeadsUpStrategy.cpp
        opponents/HeadsUpTree.cpp
        opponents/PlayingStyle.cpp
        opponents/StartingHand.cpp
        opponents/StrategyTrainer.cpp
        opponents/shark/BucketOdds.cpp
        opponents/shark/CounterStrategy.cpp
        opponents/shark/Habit.cpp
        opponents/shark/RivalNotes.cpp
        opponents/shark/RivalTallies.cpp
        opponents/shark/SharkOpponent.cpp
        ${strategy_resource}
    LINK models_poker models_records)
