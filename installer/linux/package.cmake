set(documents ${CMAKE_INSTALL_DATADIR}/doc/parlor)
set(packed ${CMAKE_CURRENT_BINARY_DIR}/packed)

install(TARGETS parlor parlor-cli)
install_manual(${documents})
install(FILES linux/copyright DESTINATION ${documents})
install(FILES linux/parlor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/local.parlor.Parlor.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
foreach(size IN ITEMS 32 48 64 128 256)
    install(FILES ../resources/icons/parlor-${size}.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps RENAME parlor.png)
endforeach()

install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${CMAKE_CURRENT_LIST_DIR}/pack-documents\" \"$<TARGET_FILE:parlor-cli>\" \"${packed}\")")
install(FILES ${packed}/parlor.6.gz ${packed}/parlor-cli.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${packed}/changelog.gz DESTINATION ${documents})

# For make-bundle, which goes on with the list.
set(PARLOR_MORE_NOTICES "
The folders \"lib\", \"plugins\" and \"fonts\" hold files of these Debian packages,
changed only in where they look for each other. You may replace any of them.
Source: https://sources.debian.org/
")
install_qt_extras(. COMPONENT bundle EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME parlor-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
# Debian's format demands an address, and the project has none: ".invalid" is reserved for that.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <maintainers@parlor.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "four classic games that know the exact answer")
set(CPACK_PACKAGE_DESCRIPTION "Parlor plays Connect Four, five-card draw poker, 20 Questions and Guess the
number, and shows the exact answer in each. Students and teachers can edit its
question tree and study its probability charts.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Not "games", whose programs must lie in /usr/games, off many people's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, libsdl2-2.0-0, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
