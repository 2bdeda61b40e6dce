install(TARGETS parlor parlor-cli)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    install(FILES linux/parlor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    foreach(size IN ITEMS 48 128 256)
        install(FILES ../resources/icons/parlor-${size}.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps RENAME parlor.png)
    endforeach()

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME parlor)
    set(CPACK_PACKAGE_CONTACT "The Parlor maintainers")
    set(CPACK_PACKAGE_DESCRIPTION "Connect Four, five-card draw poker, 20 Questions and Guess the number,
with a question tree to edit and probability charts to study.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Qt loads these as plugins, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n")
    include(CPack)
endif()
