if(NOT CMAKE_CROSSCOMPILING)
    parlor_tests(translation_tests LAYER core_tests SOURCES TranslationFilesTest.cpp)
    list(JOIN PARLOR_LANGUAGES " " languages)
    set_property(SOURCE TranslationFilesTest.cpp PROPERTY COMPILE_DEFINITIONS
        PARLOR_LANGUAGES="${languages}" PARLOR_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" PARLOR_SOURCES="${PROJECT_SOURCE_DIR}")
endif()
