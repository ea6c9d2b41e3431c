# By pkg-config, because libzip's CMake package also demands its command-line tools.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(ZLIB REQUIRED GLOBAL)

# What our own readers and the worker programs both use. The workers cannot link partscope_io, which needs them first.
partscope_library(io_common)
target_link_libraries(partscope_io_common PUBLIC partscope_scene Qt6::Core PRIVATE PkgConfig::libzip ZLIB::ZLIB)
