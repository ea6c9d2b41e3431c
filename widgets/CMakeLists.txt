partscope_library(widgets
    desktop.cpp
    docks/camera_panel.cpp docks/figure_list.cpp docks/number_field.cpp docks/panel_parts.cpp
    docks/part_tree_model.cpp docks/properties_panel.cpp docks/transform_panel.cpp docks/tree_panel.cpp
    docks/vector_field.cpp docks/viewpoints_panel.cpp
    docks/inspection/assembly_panel.cpp docks/inspection/dimension_list.cpp docks/inspection/health_panel.cpp
    docks/inspection/holes_panel.cpp docks/inspection/mass_panel.cpp docks/inspection/measure_panel.cpp
    docks/inspection/move_panel.cpp docks/inspection/section_panel.cpp docks/inspection/slope_panel.cpp
    docks/inspection/thickness_panel.cpp docks/inspection/tool_panel.cpp
    files/dialogs.cpp files/exports.cpp files/model_loader.cpp files/model_watcher.cpp files/opener.cpp
    files/project_keeper.cpp files/recovery.cpp files/sample.cpp
    state/actions.cpp state/camera_rig.cpp state/errand.cpp state/messages.h state/preferences.cpp state/readings.cpp
    state/stage.cpp state/tasks.cpp state/toolbox.cpp state/workspace.cpp
    tools/answer.cpp tools/dimension_labels.cpp tools/feature_picker.cpp tools/handle_parts.cpp tools/measure_tool.cpp
    tools/move_handles.cpp tools/section_handles.cpp
    viewport/key_input.cpp viewport/mouse_input.cpp viewport/overlays.cpp viewport/viewport.cpp
    viewport/viewport_pane.cpp viewport/viewport_renderer.cpp
    window/dock_layout.cpp window/edit_actions.cpp window/file_actions.cpp window/file_drop.cpp window/help_page.cpp
    window/main_window.cpp window/menus.cpp window/notice_bar.cpp window/status_bar.cpp window/theme.cpp
    window/tool_dock.cpp window/view_actions.cpp window/welcome_page.cpp)
set_target_properties(partscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(partscope_widgets
    PUBLIC partscope_io partscope_render Qt6::Widgets
    PRIVATE partscope_translations)
# Wiring gains nothing from the optimiser's time.
target_compile_options(partscope_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
# vulkan.h must come before Qt's headers, which otherwise hide its functions.
target_precompile_headers(partscope_widgets PRIVATE
    <vulkan/vulkan.h> <QtWidgets/QtWidgets> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <thread> <variant>)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(partscope_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
