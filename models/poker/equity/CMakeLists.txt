parlor_library(models_poker_equity LAYER core
    SOURCES
        BestHands.cpp
        HandRange.cpp
        HoleCards.cpp
        RangeText.cpp
        engine/BoardFamily.cpp
        engine/Equities.cpp
        engine/ExactCount.cpp
        engine/FamilyCount.cpp
        engine/Matchup.cpp
        engine/ShowdownKernels.cpp
        engine/StrengthTables.cpp
        engine/TrialDeals.cpp
        study/EquityEntries.cpp
        study/EquityFigures.cpp
        study/EquityStudy.cpp
        study/EquityTables.cpp
        study/EquityWords.cpp
        study/FigureTable.cpp
        study/RangeGridModel.cpp
    LINK models_poker)
# Highway has it include itself, once for each instruction set.
set_source_files_properties(engine/ShowdownKernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
