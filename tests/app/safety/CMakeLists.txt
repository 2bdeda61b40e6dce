parlor_tests(safety_tests LAYER widget_tests SOURCES KeptWorkTest.cpp LINK test_window)

# The script takes the place of the C library's writes, as only Linux lets a program do.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(fault_script FaultScript.cpp FaultyWrites.cpp)
    target_link_libraries(fault_script PRIVATE app_window)
    set_target_properties(fault_script PROPERTIES ENABLE_EXPORTS ON
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    parlor_join_layer(fault_script widgets)
    parlor_tests(fault_tests LAYER widget_tests SOURCES FaultInjectionTest.cpp LINK app_window)
    add_dependencies(fault_tests fault_script)
    target_compile_definitions(fault_tests PRIVATE PARLOR_RELEASED_DIR="${PROJECT_SOURCE_DIR}/tests/released")
endif()
