# The .qm files are compiled into the window, so they load wherever the program lies.
foreach(language IN ITEMS en ${PARLOR_LANGUAGES})
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/parlor_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/parlor_${language}.ts -qm ${compiled}
        DEPENDS parlor_${language}.ts)
    list(APPEND all_compiled ${compiled})
endforeach()
add_library(translations STATIC)
set_target_properties(translations PROPERTIES AUTOMOC OFF LINKER_LANGUAGE CXX)
file(CONFIGURE OUTPUT translations.cpp CONTENT "")
target_sources(translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/translations.cpp)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${all_compiled})
target_link_libraries(app_window PRIVATE translations)

# English needs only its plurals. Without line numbers, a .ts file changes only when a string does.
set(collect Qt6::lupdate -silent -locations none -no-obsolete -I . app models views)
list(TRANSFORM PARLOR_LANGUAGES REPLACE "(.+)" "translations/parlor_\\1.ts" OUTPUT_VARIABLE complete_files)
add_custom_target(parlor_lupdate
    COMMAND ${collect} -pluralonly -ts translations/parlor_en.ts
    COMMAND ${collect} -ts ${complete_files}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
