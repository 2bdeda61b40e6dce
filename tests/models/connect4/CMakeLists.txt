add_subdirectory(engine)
add_subdirectory(coach)
add_subdirectory(entry)
add_subdirectory(popout)

parlor_tests(connect4_tests LAYER core_tests
    SOURCES BoardRulesReferenceTest.cpp BoardRulesTest.cpp Connect4GameTest.cpp GameBoardTest.cpp LadderTest.cpp
        MoveAdvisorTest.cpp
    LINK models_connect4)
parlor_fuzzer(BoardNotationFuzzer models_connect4)
