parlor_tests(poker_draw_tests LAYER core_tests
    SOURCES DrawAdvisorTest.cpp DrawOddsTest.cpp StrategyTest.cpp VideoPokerTest.cpp ../PlainEvaluator.cpp
    LINK models_poker_advisor)
