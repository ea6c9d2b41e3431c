# `cmake --install` takes the components `common` and `plain`; the Debian package takes `common` and `debian`.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME common)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/partscope)

install(TARGETS partscope)
install(TARGETS partscope-import-cad partscope-import-mesh DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/partscope)
install(FILES ../README.md ../CHANGELOG.md ../THIRD-PARTY.md DESTINATION ${documents})
install(FILES ../LICENSE DESTINATION ${documents} COMPONENT plain)
install(DIRECTORY ../docs DESTINATION ${documents})
install(DIRECTORY ../resources/samples DESTINATION ${CMAKE_INSTALL_DATADIR}/partscope)

add_subdirectory(desktop)
add_subdirectory(reference)
add_subdirectory(debian)
