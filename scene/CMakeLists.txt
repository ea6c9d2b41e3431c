partscope_library(scene cutaway.cpp lettering.cpp motion.cpp roles.cpp edits.cpp figure_text.cpp figures.cpp loaded_model.cpp outline.cpp scene.cpp scene_pick.cpp unit.cpp)
target_sources(partscope_scene PRIVATE dimension_text.cpp feature_figures.cpp measurer.cpp reading.cpp)
target_sources(partscope_scene PRIVATE actual_features.cpp checks.cpp inspection.cpp)
target_link_libraries(partscope_scene PUBLIC partscope_compare partscope_geometry partscope_camera partscope_inspect Qt6::Core)
