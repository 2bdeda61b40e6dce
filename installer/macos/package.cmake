set(contents Parlor.app/Contents)
list(TRANSFORM PARLOR_LANGUAGES REPLACE "(.+)" "<string>\\1</string>" OUTPUT_VARIABLE localizations)
string(REPLACE ";" "" localizations "${localizations}")
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(parlor PROPERTIES
    OUTPUT_NAME Parlor MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
# Every bundled library is found along this path, and so is SDL, which is loaded by its name.
set_target_properties(parlor parlor-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

install(TARGETS parlor BUNDLE DESTINATION .)
install(TARGETS parlor-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ../resources/icons/parlor.icns macos/qt.conf DESTINATION ${contents}/Resources)
set(PARLOR_MORE_NOTICES "
The libraries that Qt and SDL need
    All bundled libraries are Homebrew's builds, linked dynamically, so you may
    replace them. \"licences/libraries.txt\" names each with its version and
    source, and its terms are in the folder of its name. GLib, libintl and
    Graphite are used under the GNU Lesser General Public License, version 2.1
    or later, and D-Bus under the Academic Free License, version 2.1. Parlor is
    based in part on the work of the FreeType Team (https://freetype.org/),
    used under the FreeType License.")
install_qt_extras(${contents}/Resources)
install_manual(${contents}/Resources)

# Last, since it signs what is there. CPack strips each program as it is installed, so that is done by now.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${CMAKE_CURRENT_LIST_DIR}/deploy\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Parlor.app\"
        \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\" \"$<TARGET_FILE:SDL2::SDL2>\")")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME parlor-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Parlor)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
