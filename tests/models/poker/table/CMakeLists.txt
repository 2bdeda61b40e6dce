parlor_tests(poker_table_tests LAYER core_tests
    SOURCES DrawOpponentsTest.cpp SharkTest.cpp TableCoachTest.cpp TableGameTest.cpp TablePropertyTest.cpp
        TableRulesTest.cpp TableScript.cpp TournamentTest.cpp
    LINK models_poker_table)
