find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)

partscope_executable(partscope-import-mesh)
target_link_libraries(partscope-import-mesh PRIVATE partscope_import_worker assimp::assimp meshoptimizer::meshoptimizer)
