parlor_tests(poker_table_tests LAYER core_tests
    SOURCES DrawOpponentsTest.cpp TableGameTest.cpp TablePropertyTest.cpp TableRulesTest.cpp TableScript.cpp
    LINK models_poker_table)
