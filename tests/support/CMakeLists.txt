add_library(test_support STATIC FullDisk.cpp TestRunner.cpp TestSupport.cpp)
parlor_join_layer(test_support core_tests)

add_library(core_tests_support STATIC CoreMain.cpp)
target_link_libraries(core_tests_support PUBLIC test_support)
parlor_join_layer(core_tests_support core_tests)

add_library(widget_tests_support STATIC WidgetMain.cpp)
target_link_libraries(widget_tests_support PUBLIC test_support)
parlor_join_layer(widget_tests_support widget_tests)
