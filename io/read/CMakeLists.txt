find_package(PkgConfig REQUIRED)
pkg_check_modules(liblzf REQUIRED IMPORTED_TARGET GLOBAL liblzf)
find_package(pugixml REQUIRED GLOBAL)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

target_sources(partscope_io PRIVATE
    closed_solids.cpp colour_list.cpp companion_loader.cpp detect_format.cpp face_list.cpp flat_model.cpp
    input_file.cpp origin.cpp point_records.cpp texture_file.cpp
    validate_mesh.cpp validate_model.cpp
    cloud/epsg.cpp cloud/las.cpp cloud/pcd.cpp cloud/table_dialect.cpp cloud/table_header.cpp
    cloud/table_layout.cpp cloud/text_cloud.cpp
    obj/mtl.cpp obj/obj.cpp obj/obj_block.cpp obj/obj_file.cpp obj/obj_parts.cpp
    off/off.cpp
    package/3mf.cpp package/3mf_mesh.cpp package/3mf_properties.cpp package/amf.cpp package/object_graph.cpp
    package/slicer_settings.cpp package/surface_builder.cpp package/xml_document.cpp
    parse/in_order.cpp parse/large_vector.cpp parse/number_rows.cpp parse/text_blocks.cpp parse/words.cpp
    ply/ply.cpp ply/ply_content.cpp ply/ply_header.cpp
    stl/binary_stl.cpp stl/text_stl.cpp)
target_include_directories(partscope_io SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(partscope_io PRIVATE PkgConfig::liblzf pugixml::pugixml)
