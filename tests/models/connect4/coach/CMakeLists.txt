# A library of its own, so that it is optimised although the tests are not.
add_library(plain_search STATIC PlainSearch.cpp)

parlor_tests(coach_tests LAYER core_tests
    SOURCES GameReviewTest.cpp MistakeTest.cpp PuzzleMakerTest.cpp PuzzleTrainerTest.cpp
    LINK models_connect4 plain_minimax plain_search)
