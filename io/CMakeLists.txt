partscope_library(io file_error.h)
set_target_properties(partscope_io PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(partscope_io PUBLIC partscope_scene PRIVATE partscope_translations Qt6::Gui)

# Each of these adds its sources to the library.
add_subdirectory(read)
add_subdirectory(import)
add_subdirectory(export)
