find_package(PkgConfig REQUIRED)
pkg_check_modules(liblzf REQUIRED IMPORTED_TARGET GLOBAL liblzf)
find_package(pugixml REQUIRED GLOBAL)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

partscope_sources(partscope_io)
target_include_directories(partscope_io SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(partscope_io PRIVATE PkgConfig::liblzf pugixml::pugixml)
