target_sources(partscope_io PRIVATE
    appearance.cpp export_parts.cpp glb_buffer.cpp output_file.cpp placed_part.cpp
    write_3mf.cpp write_glb.cpp write_obj.cpp write_ply.cpp write_stl.cpp zip_writer.cpp)
target_link_libraries(partscope_io PRIVATE PkgConfig::libzip)
