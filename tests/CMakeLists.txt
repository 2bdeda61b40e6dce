find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt Test also defines each test's own folder, which nothing here uses and which a shared precompiled header cannot have.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Tests spend their time in the code under test, and compile twice as fast unoptimised.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
parlor_layer(core_tests HEADERS ${PARLOR_CORE_HEADERS} <QSignalSpy> <QTemporaryDir> <QTest>
    LINK Qt6::Concurrent Qt6::Test OPTIONS ${unoptimised})
parlor_layer(widget_tests HEADERS ${PARLOR_WIDGET_HEADERS} <QSignalSpy> <QTemporaryDir> <QTest>
    LINK Qt6::Concurrent Qt6::Test Qt6::Widgets OPTIONS ${unoptimised})

# One program for several test classes, each in a file of its own name, and one CTest entry for each class:
# parlor_tests(PROGRAM LAYER core_tests|widget_tests SOURCES ... LINK ... [LABELS threads])
add_custom_target(model_tests)
add_custom_target(thread_tests)
function(parlor_tests program)
    cmake_parse_arguments(arg "" "LAYER" "SOURCES;LINK;LABELS" ${ARGN})
    add_executable(${program} ${arg_SOURCES})
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/models")
        add_dependencies(model_tests ${program})
        list(APPEND arg_LABELS models)
    endif()
    if(threads IN_LIST arg_LABELS)
        add_dependencies(thread_tests ${program})
    endif()
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${program} PRIVATE ${arg_LAYER}_support ${arg_LINK})
    parlor_join_layer(${program} ${arg_LAYER})
    list(FILTER arg_SOURCES INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        get_filename_component(class ${source} NAME_WE)
        add_test(NAME ${class} COMMAND ${program} ${class})
        set_tests_properties(${class} PROPERTIES LABELS "${arg_LABELS}")
    endforeach()
endfunction()

# parlor_fuzzer(NameFuzzer LIBRARY...) builds NameFuzzer.cpp in the fuzz preset.
add_custom_target(fuzzers)
function(parlor_fuzzer name)
    if(PARLOR_FUZZERS)
        add_executable(${name} ${name}.cpp)
        target_link_libraries(${name} PRIVATE ${ARGN})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers ${name})
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(manual)
add_subdirectory(benchmarks)
