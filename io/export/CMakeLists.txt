partscope_sources(partscope_io)
target_link_libraries(partscope_io PRIVATE PkgConfig::libzip)
