find_package(Eigen3 REQUIRED)

partscope_library(compare)
target_link_libraries(partscope_compare PUBLIC partscope_features PRIVATE Eigen3::Eigen)
