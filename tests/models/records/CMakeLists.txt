parlor_tests(records_tests LAYER core_tests
    SOURCES RecordsFileTest.cpp RecordsTest.cpp SharedRecordsTest.cpp
    LINK models_records)

# A second running copy, for the tests that kill one and that race one.
add_executable(records_writer RecordsWriter.cpp)
target_link_libraries(records_writer PRIVATE models_records)
set_target_properties(records_writer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
parlor_join_layer(records_writer core)
add_dependencies(records_tests records_writer)
