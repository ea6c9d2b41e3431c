find_package(Python3 3.10 REQUIRED)

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(pages ${made}/partscope.1.gz ${made}/partscope-thumbnailer.1.gz)
add_custom_command(OUTPUT ${pages} partscope.bash partscope.zsh partscope.fish
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/generate.py $<TARGET_FILE:partscope> ${made}
    DEPENDS partscope commands.py completion.py generate.py man_page.py partscope.1 partscope-thumbnailer.1)
add_custom_target(reference ALL DEPENDS ${pages})

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/partscope.bash DESTINATION ${share}/bash-completion/completions RENAME partscope)
install(FILES ${made}/partscope.fish DESTINATION ${share}/fish/vendor_completions.d)
# Under /usr, Debian has a folder of its own for zsh.
install(FILES ${made}/partscope.zsh DESTINATION ${share}/zsh/site-functions RENAME _partscope COMPONENT plain)
install(FILES ${made}/partscope.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _partscope
    COMPONENT debian EXCLUDE_FROM_ALL)
