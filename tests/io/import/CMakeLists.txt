add_executable(unruly_worker unruly_worker.cpp)
target_link_libraries(unruly_worker PRIVATE partscope_import_worker)

find_package(meshoptimizer REQUIRED)
find_library(booleans TKBO REQUIRED)
partscope_test(import
    SOURCES
        brep_test.cpp cad_files.cpp collada_test.cpp dxf_test.cpp fbx_test.cpp gltf_test.cpp iges_test.cpp
        import_fixture.cpp large_step_test.cpp pmi_test.cpp reference_test.cpp result_cache_test.cpp
        result_codec_test.cpp step_faults_test.cpp step_test.cpp worker_call_test.cpp x3d_test.cpp
    LIBRARIES
        partscope_analysis partscope_import_stream partscope_opencascade partscope_test_samples partscope_test_shapes
        PkgConfig::libzip ZLIB::ZLIB meshoptimizer::meshoptimizer ${booleans})
add_dependencies(import_tests unruly_worker)
