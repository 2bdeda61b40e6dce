parlor_library(models_poker LAYER core
    SOURCES
        Card.cpp
        CardCollection.cpp
        CardScanner.cpp
        CardText.cpp
        Deck.cpp
        HandCategory.cpp
        HandValue.cpp
        PokerHand.cpp
        PokerItemModel.cpp
        PokerNames.cpp
        PokerNumbers.cpp
        engine/DeckCount.cpp
        engine/DeckSetup.cpp
        engine/EveryHand.cpp
        engine/HandDealer.cpp
        engine/HandShape.cpp
        engine/HandStream.cpp
        engine/PlainKernels.cpp
        engine/RiggedDealer.cpp
        engine/VectorKernels.cpp
        odds/ConvergenceModel.cpp
        odds/DealOrder.cpp
        odds/DealStudy.cpp
        odds/Distributions.cpp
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
# Boost.Math is slow to compile, and need not be compiled again for a change to its neighbours.
set_source_files_properties(odds/Distributions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/binomial.hpp REQUIRED)
target_include_directories(models_poker SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
