parlor_library(models_poker LAYER core
    SOURCES
        Card.cpp
        CardCollection.cpp
        CardText.cpp
        Deck.cpp
        HandCategory.cpp
        HandValue.cpp
        PokerHand.cpp
        PokerItemModel.cpp
        PokerNames.cpp
        PokerNumbers.cpp
        engine/EveryHand.cpp
        engine/HandDealer.cpp
        engine/HandStream.cpp
        engine/PlainKernels.cpp
        engine/VectorKernels.cpp
        odds/ConvergenceModel.cpp
        odds/DealOrder.cpp
        odds/DealStudy.cpp
        odds/HandFileJob.cpp
        odds/HandLog.cpp
        odds/LiveDeal.cpp
        odds/OddsReport.cpp
        odds/OddsSample.cpp
        odds/SampleStatistics.cpp
        odds/StatisticsModel.cpp
    LINK models_common models_records hwy::hwy)
# Highway has it include itself, once for each instruction set.
set_source_files_properties(engine/VectorKernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
