partscope_library(scene
    actual_features.cpp checks.cpp cutaway.cpp dimension_text.cpp edits.cpp feature_figures.cpp figure_text.cpp
    figures.cpp inspection.cpp lettering.cpp loaded_model.cpp measurer.cpp motion.cpp outline.cpp reading.cpp
    roles.cpp scene.cpp scene_pick.cpp unit.cpp wall_gap.cpp)
target_link_libraries(partscope_scene PUBLIC partscope_compare partscope_geometry partscope_camera partscope_inspect Qt6::Core)
