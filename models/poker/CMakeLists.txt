parlor_library(models_poker LAYER core
    SOURCES
        Card.cpp
        CardCollection.cpp
        CardText.cpp
        Deck.cpp
        HandCategory.cpp
        HandValue.cpp
        PokerHand.cpp
        PokerNames.cpp
        draw/DrawOutcomes.cpp
        draw/Hold.cpp
        draw/PayTable.cpp
        draw/PerfectPlay.cpp
        engine/EveryHand.cpp
        engine/HandDealer.cpp
        engine/HandStream.cpp
        engine/PlainKernels.cpp
        engine/VectorKernels.cpp
        odds/HandLog.cpp
        odds/LiveDeal.cpp
        odds/OddsReport.cpp
        odds/OddsSample.cpp
        odds/SampleStatistics.cpp
    LINK models_common hwy::hwy)
