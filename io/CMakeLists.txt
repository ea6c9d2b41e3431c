add_subdirectory(common)

partscope_library(io *.cpp)
target_link_libraries(partscope_io
    PUBLIC partscope_compare partscope_io_common partscope_scene partscope_translations Qt6::Gui)

# Each of these adds its sources to the library.
add_subdirectory(read)
add_subdirectory(import)
add_subdirectory(export)
