partscope_library(scene
    actual_faces.cpp actual_features.cpp aligning.cpp checks.cpp clear_sight.cpp cutaway.cpp dimension_text.cpp
    edits.cpp feature_figures.cpp figure_text.cpp figures.cpp health_counts.cpp hole_survey.cpp inspection.cpp
    inspection_text.cpp lettering.cpp loaded_model.cpp measurer.cpp meeting.cpp motion.cpp outline.cpp reading.cpp
    roles.cpp scene.cpp scene_pick.cpp unit.cpp wall_gap.cpp)
target_link_libraries(partscope_scene PUBLIC partscope_compare partscope_geometry partscope_camera partscope_inspect Qt6::Core)
