parlor_tests(guess_tests LAYER core_tests
    SOURCES GuessGameTest.cpp HalvingTest.cpp LiarsRoundTest.cpp NumberBoardTest.cpp NumberInputTest.cpp
    LINK models_guess)
