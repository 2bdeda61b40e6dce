add_compile_definitions(PARLOR_VERSION="${PROJECT_VERSION}")

# The window is a library, so that tests drive the very one that ships.
parlor_library(app_window LAYER widgets
    SOURCES
        Profile.cpp
        Program.cpp
        SettingsMigration.cpp
        games/Connect4Wiring.cpp
        games/EquityWiring.cpp
        games/GameSounds.cpp
        games/Games.cpp
        games/GuessWiring.cpp
        games/PerPlayer.cpp
        games/PokerCards.cpp
        games/PokerStudyWiring.cpp
        games/PokerTableWiring.cpp
        games/QuestionsWiring.cpp
        games/RecordsWiring.cpp
        games/TableSounds.cpp
        games/Wiring.cpp
        games/WorldRounds.cpp
        window/Appearance.cpp
        window/MainMenus.cpp
        window/MainWindow.cpp
        window/PlayerMenu.cpp
        window/ProgramIcon.cpp
        window/SoundMenu.cpp
        window/Translations.cpp
    LINK models_records views_common views_records views_connect4 views_guess views_poker_equity views_poker_table views_questions)
target_link_libraries(app_window PUBLIC views_poker_advisor views_sound)

add_executable(parlor WIN32 main.cpp)
# With no precompiled header, which does not fit the definitions that a Windows program's main() gets.
target_link_libraries(parlor PRIVATE app_window widgets_flags)

add_subdirectory(cli)
