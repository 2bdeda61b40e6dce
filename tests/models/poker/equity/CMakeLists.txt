parlor_tests(equity_tests LAYER core_tests LABELS threads
    SOURCES EquityStudyTest.cpp ExactCountTest.cpp RangeTextTest.cpp
    LINK models_poker_equity)
