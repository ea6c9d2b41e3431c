target_sources(partscope_io PRIVATE companion_file.cpp polygon.cpp texture_file.cpp)
