find_package(Eigen3 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GLU REQUIRED IMPORTED_TARGET glu)
pkg_check_modules(CLP REQUIRED IMPORTED_TARGET clp)

partscope_library(geometry)
target_link_libraries(partscope_geometry
    PUBLIC partscope_platform glm::glm TBB::tbb PRIVATE Eigen3::Eigen meshoptimizer::meshoptimizer PkgConfig::GLU
    PkgConfig::CLP)
