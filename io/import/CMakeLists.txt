# What both ends of the pipe use.
partscope_library(import_stream file_digest.cpp stream/result_codec.cpp)
target_link_libraries(partscope_import_stream
    PUBLIC partscope_child_process partscope_io_common partscope_scene)

# What the workers share.
partscope_library(import_worker worker/worker.cpp)
target_link_libraries(partscope_import_worker PUBLIC partscope_import_stream)

add_subdirectory(assimp)
add_subdirectory(cad)

partscope_sources(partscope_io import_model.cpp result_cache.cpp worker_call.cpp)
target_link_libraries(partscope_io PRIVATE partscope_import_stream)
file(RELATIVE_PATH workers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/partscope)
target_compile_definitions(partscope_io PRIVATE PARTSCOPE_INSTALLED_WORKERS="${workers}")
add_dependencies(partscope_io partscope-import-cad partscope-import-mesh)
