parlor_tests(cli_tests LAYER core_tests LABELS console
    SOURCES
        ReleasedOutputTest.cpp
        RunCli.cpp
        UsageTest.cpp

        # Connect Four
        Connect4CoachTest.cpp
        Connect4CommandsTest.cpp

        # The solver
        Connect4SolveTest.cpp

        # Guess the number
        GuessCommandsTest.cpp

        # Poker
        PokerCommandsTest.cpp
        PokerEquityCommandTest.cpp
        PokerTableCommandsTest.cpp

        # 20 Questions
        QuestionsCommandsTest.cpp
        WorldCommandTest.cpp
        QuestionsWorkshopCommandsTest.cpp
)
add_dependencies(cli_tests parlor-cli)
target_compile_definitions(cli_tests PRIVATE PARLOR_RELEASED_DIR="${PROJECT_SOURCE_DIR}/tests/released")
