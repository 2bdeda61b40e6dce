# The manual names keys as Linux and Windows do, and its pictures are Linux's.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    parlor_tests(manual_tests LAYER widget_tests SOURCES ManualPicturesTest.cpp ManualTextTest.cpp LINK test_window)
    target_compile_definitions(manual_tests PRIVATE PARLOR_SOURCES="${PROJECT_SOURCE_DIR}")
endif()
