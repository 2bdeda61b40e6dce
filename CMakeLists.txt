cmake_minimum_required(VERSION 3.22)
# Homebrew's libraries need the macOS that they are installed on.
if(CMAKE_HOST_APPLE AND NOT CMAKE_OSX_DEPLOYMENT_TARGET)
    cmake_host_system_information(RESULT macos QUERY OS_RELEASE)
    string(REGEX MATCH "^[0-9]+" macos ${macos})
    set(CMAKE_OSX_DEPLOYMENT_TARGET ${macos}.0 CACHE STRING "The oldest macOS to run on" FORCE)
endif()
project(Parlor VERSION 0.2.0 DESCRIPTION "Four classic games that know the exact answer" LANGUAGES CXX)

option(PARLOR_WERROR "Treat warnings as errors" OFF)
option(PARLOR_TESTS "Build the tests" ON)
option(PARLOR_FUZZERS "Build the libFuzzer targets; needs clang" OFF)

set(PARLOR_LANGUAGES de es fr zh_CN)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOMOC ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent PrintSupport Sql Widgets LinguistTools)
find_package(hwy 1.0 REQUIRED)
find_package(SDL2 2.24 REQUIRED CONFIG)
if(APPLE)
    # SDL is loaded by its name, and macOS does not look in Homebrew's folder.
    set(CMAKE_BUILD_RPATH $<TARGET_FILE_DIR:SDL2::SDL2>)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /bigobj /utf-8 /permissive- $<$<BOOL:${PARLOR_WERROR}>:/WX>)
else()
    # Fused multiply-adds round differently, and a seed must give the same result on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off $<$<BOOL:${PARLOR_WERROR}>:-Werror>)
endif()

# A precompiled header fits only code compiled with the same flags, so each layer has a target that holds its own.
function(parlor_layer layer)
    cmake_parse_arguments(arg "" "" "HEADERS;LINK;OPTIONS" ${ARGN})
    add_library(${layer}_flags INTERFACE)
    target_link_libraries(${layer}_flags INTERFACE ${arg_LINK})
    target_compile_options(${layer}_flags INTERFACE ${arg_OPTIONS})
    file(CONFIGURE OUTPUT ${layer}_headers.cpp CONTENT "")
    add_library(${layer}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${layer}_headers.cpp)
    set_target_properties(${layer}_headers PROPERTIES AUTOMOC OFF)
    target_link_libraries(${layer}_headers PRIVATE ${layer}_flags)
    target_precompile_headers(${layer}_headers PRIVATE ${arg_HEADERS})
endfunction()

# Most of the compiler's time goes into Qt's templates, so a target's sources are compiled as one unit a folder.
function(parlor_join_layer target layer)
    target_link_libraries(${target} PRIVATE ${layer}_flags)
    target_precompile_headers(${target} REUSE_FROM ${layer}_headers)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "qrc_")
    foreach(source IN LISTS sources)
        get_filename_component(folder ./${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${target}${folder} unit)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    # What moc writes joins the last unit. CMake would add it only after the units are made.
    if(NOT CMAKE_CONFIGURATION_TYPES)
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        target_sources(${target} PRIVATE ${mocs})
        set_source_files_properties(${mocs} PROPERTIES UNITY_GROUP ${unit} GENERATED ON SKIP_AUTOGEN ON)
    endif()
endfunction()

# One static library a folder: parlor_library(NAME LAYER core|widgets SOURCES ... LINK ...)
function(parlor_library name)
    cmake_parse_arguments(arg "" "LAYER" "SOURCES;LINK" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINK})
    parlor_join_layer(${name} ${arg_LAYER})
endfunction()

set(PARLOR_CORE_HEADERS
    <QAbstractItemModel> <QCoreApplication> <QDateTime> <QDir> <QFile> <QFuture> <QHash> <QLocale> <QTimer>
    <algorithm> <array> <atomic> <functional> <memory> <optional> <span> <variant> <vector>)
set(PARLOR_WIDGET_HEADERS ${PARLOR_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPainterPath> <QPushButton> <QSettings> <QStyledItemDelegate> <QTableView>)
parlor_layer(core HEADERS ${PARLOR_CORE_HEADERS} LINK Qt6::Concurrent)
# The sanitizers' builds optimise a little, for the engines' sake. Views spend their time in Qt, and only compile slower.
parlor_layer(widgets HEADERS ${PARLOR_WIDGET_HEADERS} LINK Qt6::Concurrent Qt6::Widgets
    OPTIONS $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O0>)

add_subdirectory(models)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(installer)
if(PARLOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
