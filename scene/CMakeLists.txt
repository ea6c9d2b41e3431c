partscope_library(scene unit.cpp)
target_link_libraries(partscope_scene PUBLIC partscope_geometry Qt6::Core)
