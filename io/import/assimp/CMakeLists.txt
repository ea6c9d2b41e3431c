find_package(assimp REQUIRED)

add_executable(partscope-import-mesh
    file_frame.cpp local_files.cpp loss_log.cpp main.cpp materials.cpp meshes.cpp model_bytes.cpp
    precheck.cpp scene_conversion.cpp ../../read/polygon.cpp)
target_link_libraries(partscope-import-mesh PRIVATE partscope_import_worker assimp::assimp)
