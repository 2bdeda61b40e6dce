# The window is a library, so that tests drive the very one that ships.
parlor_library(app_window LAYER widgets
    SOURCES
        Appearance.cpp
        MainMenus.cpp
        MainWindow.cpp
        Profile.cpp
        Program.cpp
        ProgramIcon.cpp
        RecordsWiring.cpp
        Translations.cpp
        Wiring.h

        Connect4Wiring.cpp

        GuessWiring.cpp

        PokerTableWiring.cpp
        PokerWiring.cpp

        QuestionsWiring.cpp

    LINK models_records views_common views_records views_connect4 views_guess views_poker_table views_questions)

get_target_property(highway_kind hwy::hwy TYPE)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND highway_kind STREQUAL SHARED_LIBRARY AND hwy_VERSION VERSION_LESS 1.1)
    target_sources(app_window INTERFACE DelayedHighway.cpp)
    target_link_options(app_window INTERFACE LINKER:--as-needed)
endif()

add_executable(parlor WIN32 main.cpp)
# With no precompiled header, which does not fit the definitions that a Windows program's main() gets.
target_link_libraries(parlor PRIVATE app_window widgets_flags)

add_subdirectory(cli)
