find_package(PkgConfig REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)

partscope_library(widgets
    desktop.cpp
    docks/camera_panel.cpp docks/figure_list.cpp docks/list_keys.cpp docks/number_field.cpp docks/panel_parts.cpp
    docks/part_tree_model.cpp docks/properties_panel.cpp docks/transform_panel.cpp docks/tree_panel.cpp
    docks/vector_field.cpp docks/viewpoints_panel.cpp
    docks/comparison/alignment_box.cpp docks/comparison/compare_panel.cpp docks/comparison/deviation_page.cpp
    docks/comparison/limits_page.cpp docks/comparison/series_dialog.cpp
    docks/inspection/assembly_panel.cpp docks/inspection/dimension_list.cpp docks/inspection/health_panel.cpp
    docks/inspection/holes_panel.cpp docks/inspection/mass_panel.cpp docks/inspection/measure_panel.cpp
    docks/inspection/move_panel.cpp docks/inspection/section_panel.cpp docks/inspection/slope_panel.cpp
    docks/inspection/thickness_panel.cpp docks/inspection/tool_panel.cpp
    files/dialogs.cpp files/exports.cpp files/model_loader.cpp files/model_watcher.cpp files/opener.cpp
    files/project_keeper.cpp files/recovery.cpp files/sample.cpp
    state/actions.cpp state/camera_rig.cpp state/comparer.cpp state/errand.cpp state/icons.cpp state/messages.h
    state/preferences.cpp state/readings.cpp state/session.cpp state/stage.cpp state/tasks.cpp state/toolbox.cpp
    state/typed_number.cpp state/workspace.cpp
    tools/answer.cpp tools/candidates.cpp tools/cursor_reading.cpp tools/deviation_marks.cpp
    tools/dimension_labels.cpp tools/face_choice.cpp tools/feature_picker.cpp tools/feature_search.cpp
    tools/flaw_marks.cpp tools/flaw_survey.cpp tools/handle_parts.cpp tools/hole_marks.cpp tools/measure_tool.cpp
    tools/move_handles.cpp tools/new_dimension.cpp tools/section_handles.cpp tools/thickness_coats.cpp
    viewport/crosshair.cpp viewport/key_input.cpp viewport/mouse_input.cpp viewport/overlays.cpp viewport/viewport.cpp
    viewport/viewport_pane.cpp viewport/viewport_renderer.cpp
    window/action_table.cpp window/command_search.cpp window/dock_layout.cpp window/edit_actions.cpp
    window/file_actions.cpp window/file_drop.cpp window/help_page.cpp window/main_window.cpp window/menus.cpp
    window/notice_bar.cpp window/shortcut_editor.cpp window/status_bar.cpp window/theme.cpp window/tool_dock.cpp
    window/view_actions.cpp window/welcome_page.cpp)
set_target_properties(partscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(partscope_widgets
    PUBLIC partscope_io partscope_render partscope_report Qt6::Widgets
    PRIVATE partscope_translations PkgConfig::muparser)
# Wiring gains nothing from the optimiser's time.
target_compile_options(partscope_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
# vulkan.h must come before Qt's headers, which otherwise hide its functions.
target_precompile_headers(partscope_widgets PRIVATE
    <vulkan/vulkan.h> <QtWidgets/QtWidgets> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <thread> <variant>)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(partscope_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# The dark theme's icons are the same drawings with each colour exchanged.
list(FILTER resources INCLUDE REGEX "\\.svg$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources})
set(light 3c4759 a9c9f7 ffb04a ccd6e3 9aaabf 74869e "fff\"")
set(dark d5dce8 3f6db3 b8701a 7d8aa0 5a677c 424e61 "2a2f38\"")
foreach(icon IN LISTS resources)
    file(READ ${icon} drawing)
    foreach(from to IN ZIP_LISTS light dark)
        string(REPLACE "#${from}" "#${to}" drawing "${drawing}")
    endforeach()
    cmake_path(GET icon FILENAME name)
    file(CONFIGURE OUTPUT dark/${name} CONTENT "${drawing}" @ONLY)
    list(APPEND dark_icons ${CMAKE_CURRENT_BINARY_DIR}/dark/${name})
endforeach()
qt_add_resources(partscope_widgets dark_icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${dark_icons})
