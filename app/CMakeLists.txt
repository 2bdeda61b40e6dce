# The window is a library, so that tests drive the very one that ships.
parlor_library(app_window LAYER widgets
    SOURCES
        window/Appearance.cpp
        window/MainMenus.cpp
        window/MainWindow.cpp
        Profile.cpp
        Program.cpp
        window/ProgramIcon.cpp
        games/RecordsWiring.cpp
        window/Translations.cpp
        games/Wiring.h

        games/Connect4Wiring.cpp

        games/GuessWiring.cpp

        games/PokerTableWiring.cpp
        games/PokerStudyWiring.cpp

        games/QuestionsWiring.cpp

    LINK models_records views_common views_records views_connect4 views_guess views_poker_table views_questions)

add_executable(parlor WIN32 main.cpp)
# With no precompiled header, which does not fit the definitions that a Windows program's main() gets.
target_link_libraries(parlor PRIVATE app_window widgets_flags)

add_subdirectory(cli)
