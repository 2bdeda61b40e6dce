parlor_tests(cli_tests LAYER core_tests
    SOURCES
        RunCli.cpp
        UsageTest.cpp

        # Connect Four

        # The solver

        # Guess the number
        GuessCommandsTest.cpp

        # Poker

        # 20 Questions
)
add_dependencies(cli_tests parlor-cli)
