function(add_windows_resources program description)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()
add_windows_resources(parlor Parlor)
add_windows_resources(parlor-cli "Parlor on the console")

# A cross-build has no windeployqt. Parlor paints its own style, so two plugins are all that it needs.
install(TARGETS parlor parlor-cli RUNTIME DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Concurrent Qt6::Core Qt6::Gui Qt6::PrintSupport Qt6::Sql Qt6::Widgets
    SDL2::SDL2 RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
install(FILES $<TARGET_FILE:Qt6::QSQLiteDriverPlugin> DESTINATION plugins/sqldrivers)
install(FILES windows/qt.conf DESTINATION .)
find_file(LIBCSV_DLL libcsv.dll PATH_SUFFIXES bin REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS ${LIBCSV_INCLUDE_DIR}/..)
install(FILES ${LIBCSV_DLL} DESTINATION .)
get_target_property(highway_kind hwy::hwy TYPE)
if(highway_kind STREQUAL SHARED_LIBRARY)
    install(IMPORTED_RUNTIME_ARTIFACTS hwy::hwy RUNTIME DESTINATION .)
endif()

if(MINGW)
    foreach(library IN ITEMS libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        install(FILES ${path} DESTINATION .)
        # Debian ships them with their debug symbols, ten times their own size.
        install(CODE "execute_process(COMMAND ${CMAKE_STRIP} \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${library}\")")
    endforeach()
    set(PARLOR_MORE_NOTICES "
The GCC and MinGW-w64 runtime libraries
    Copyright the Free Software Foundation and the mingw-w64 project.
    Used under the GNU General Public License, version 3, with the GCC Runtime
    Library Exception, and under mingw-w64's own permissive terms.
    Source: https://gcc.gnu.org/ and https://www.mingw-w64.org/

All of these were built from Debian's source packages: qt6-base, sqlite3,
highway, libcsv, yaml-cpp, libsdl2, boost-defaults, gcc-mingw-w64 and mingw-w64.")
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
install_qt_extras(.)
install_manual(.)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME parlor-${PROJECT_VERSION}-win64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Parlor)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Parlor)
set(CPACK_PACKAGE_EXECUTABLES parlor Parlor)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_INSTALLED_ICON_NAME parlor.exe)
set(CPACK_NSIS_MUI_ICON ${PROJECT_SOURCE_DIR}/resources/icons/parlor.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# Listed under "Open with" for the files that may hold a tree, and the default for none.
set(classes "HKLM 'Software\\Classes")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS
    "WriteRegStr ${classes}\\Parlor.Tree\\shell\\open\\command' '' '\"$INSTDIR\\parlor.exe\" \"%1\"'\n")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegKey ${classes}\\Parlor.Tree'\n")
foreach(suffix IN ITEMS txt csv tsv json xml yaml yml)
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "WriteRegStr ${classes}\\.${suffix}\\OpenWithProgids' Parlor.Tree ''\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegValue ${classes}\\.${suffix}\\OpenWithProgids' Parlor.Tree\n")
endforeach()
if(CMAKE_CROSSCOMPILING)
    # The default, a 32-bit installer, does nothing under 64-bit Wine. NSIS for Windows has no other.
    set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()
