partscope_library(scene)
target_link_libraries(partscope_scene PUBLIC  partscope_camera partscope_metrology Qt6::Core)
