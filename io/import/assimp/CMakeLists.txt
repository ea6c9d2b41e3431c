find_package(assimp REQUIRED)

add_executable(partscope-import-mesh
    dxf_check.cpp file_frame.cpp gltf_json.cpp local_files.cpp loss_log.cpp main.cpp materials.cpp meshes.cpp
    model_bytes.cpp node_transforms.cpp precheck.cpp rounding.cpp scene_conversion.cpp)
target_link_libraries(partscope-import-mesh PRIVATE partscope_import_worker assimp::assimp)
