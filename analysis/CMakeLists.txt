find_package(PkgConfig REQUIRED)
pkg_check_modules(QHULL REQUIRED IMPORTED_TARGET qhull_r)

partscope_library(analysis)
target_link_libraries(partscope_analysis PUBLIC partscope_features PRIVATE PkgConfig::QHULL)
