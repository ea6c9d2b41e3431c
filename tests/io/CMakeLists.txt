add_subdirectory(read)
add_subdirectory(import)
add_subdirectory(export)
add_subdirectory(fuzz)

partscope_test(project SOURCES  file_state_test.cpp project_file_test.cpp
    LIBRARIES partscope_test_shapes partscope_io)
