set(PARTSCOPE_PACKAGER "The Partscope contributors <nobody@partscope.invalid>"
    CACHE STRING "Who maintains the Debian package, as NAME <ADDRESS>")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME partscope)
set(CPACK_PACKAGE_CONTACT ${PARTSCOPE_PACKAGER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "viewer for measuring and checking 3D parts")
set(CPACK_PACKAGE_DESCRIPTION "Partscope opens CAD files, meshes and scans, and gives their size, area and
volume, their holes, sections and wall thickness. It stays smooth without a
graphics card, and also works from scripts.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Partscope common / ${PROJECT_BINARY_DIR} Partscope debian /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which shlibdeps cannot see. Any driver for a graphics card provides vulkan-icd, but only
# Mesa's package works on every machine. The X11 plugin is part of Qt's GUI package.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "mesa-vulkan-drivers, qt6-wayland, libqt6svg6, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, hicolor-icon-theme, shared-mime-info")
include(CPack)

set(made ${CMAKE_CURRENT_BINARY_DIR})
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${PROJECT_SOURCE_DIR}/THIRD-PARTY.md third_party)
file(WRITE ${made}/copyright "${licence}\n${third_party}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/THIRD-PARTY.md)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
install(CODE "execute_process(COMMAND gzip -9nkf \"${made}/changelog\" COMMAND_ERROR_IS_FATAL ANY)"
    COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${documents} COMPONENT debian EXCLUDE_FROM_ALL)
