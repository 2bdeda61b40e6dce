# Lets "./translations" be a destination without a warning.
if(POLICY CMP0177)
    cmake_policy(SET CMP0177 NEW)
endif()

set(CPACK_PACKAGE_NAME Parlor)
set(CPACK_PACKAGE_VENDOR "The Parlor maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(PARLOR_LICENCES "" CACHE PATH "A folder with the licence texts of the libraries that a package bundles")

function(install_manual destination)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${destination})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${destination})
endfunction()

# What a package needs beside Qt's code, when it brings its own Qt. Further arguments go to install().
function(install_qt_extras destination)
    find_path(PARLOR_QT_TRANSLATIONS qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
    list(TRANSFORM PARLOR_LANGUAGES REPLACE "(.+)" "${PARLOR_QT_TRANSLATIONS}/qtbase_\\1.qm" OUTPUT_VARIABLE files)
    install(FILES ${files} DESTINATION ${destination}/translations ${ARGN})

    configure_file(third-party-notices.txt.in third-party-notices.txt @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/third-party-notices.txt DESTINATION ${destination} ${ARGN})
    if(PARLOR_LICENCES)
        install(DIRECTORY ${PARLOR_LICENCES}/ DESTINATION ${destination}/licences ${ARGN})
    endif()
endfunction()

if(WIN32)
    include(windows/package.cmake)
elseif(APPLE)
    include(macos/package.cmake)
else()
    include(linux/package.cmake)
endif()
include(CPack)
