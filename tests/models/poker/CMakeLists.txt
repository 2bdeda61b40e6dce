parlor_tests(poker_tests LAYER core_tests
    SOURCES
        CardClassesTest.cpp
        CardTextTest.cpp
        HandKernelsTest.cpp
        OddsSampleTest.cpp
        PlainEvaluator.cpp
        PokerItemModelsTest.cpp
        PokerReferenceTest.cpp
    LINK models_poker_draw)
parlor_fuzzer(CardTextFuzzer models_poker)
