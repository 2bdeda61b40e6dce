set(contents Parlor.app/Contents)
list(TRANSFORM PARLOR_LANGUAGES REPLACE "(.+)" "<string>\\1</string>" OUTPUT_VARIABLE localizations)
string(REPLACE ";" "" localizations "${localizations}")
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(parlor PROPERTIES
    OUTPUT_NAME Parlor MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
# macdeployqt finds Qt's frameworks by these paths, and then replaces them.
set_target_properties(parlor parlor-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# SDL is loaded by its name, along these paths, and macdeployqt does not know of it.
get_target_property(sdl SDL2::SDL2 LOCATION)
file(REAL_PATH ${sdl} sdl)
set_target_properties(parlor PROPERTIES BUILD_RPATH $<TARGET_FILE_DIR:SDL2::SDL2> INSTALL_RPATH @executable_path/../Frameworks)
install(FILES ${sdl} DESTINATION ${contents}/Frameworks RENAME libSDL2-2.0.0.dylib)

install(TARGETS parlor BUNDLE DESTINATION .)
install(TARGETS parlor-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ../resources/icons/parlor.icns macos/qt.conf DESTINATION ${contents}/Resources)
install_qt_extras(${contents}/Resources)
install_manual(${contents}/Resources)

# Last, since it signs what is there. Apple's processors run no unsigned code; "-" signs with no identity.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
    COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" Parlor.app -executable=${contents}/MacOS/parlor-cli -codesign=-)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME parlor-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DMG_VOLUME_NAME Parlor)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
