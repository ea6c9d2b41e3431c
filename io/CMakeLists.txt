add_subdirectory(common)

partscope_library(io
    csv.cpp dimension_table.cpp export_scene.cpp file_state.cpp image_file.cpp inspection_json.cpp json_field.cpp
    material_table.cpp open_scene.cpp prepare_nominal.cpp project_file.cpp project_json.cpp read_model.cpp
    replace_file.cpp section_file.cpp)
target_link_libraries(partscope_io
    PUBLIC partscope_compare partscope_io_common partscope_scene Qt6::Gui PRIVATE partscope_translations)

# Each of these adds its sources to the library.
add_subdirectory(read)
add_subdirectory(import)
add_subdirectory(export)
