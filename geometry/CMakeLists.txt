add_library(partscope_geometry INTERFACE)
target_link_libraries(partscope_geometry INTERFACE partscope_settings glm::glm TBB::tbb)
