partscope_library(test_samples model_checks.cpp samples.cpp)
target_link_libraries(partscope_test_samples PUBLIC partscope_io GTest::gmock PRIVATE PkgConfig::liblzf)
target_compile_options(partscope_test_samples PRIVATE -O0)

partscope_test(read
    SOURCES
        cloud_test.cpp companion_file_test.cpp obj_test.cpp off_test.cpp package_test.cpp ply_test.cpp polygon_test.cpp
        read_model_test.cpp stl_test.cpp vrml_test.cpp
    LIBRARIES partscope_test_samples ZLIB::ZLIB)
