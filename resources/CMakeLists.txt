file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg samples/*.step)
qt_add_library(partscope_resources STATIC)
target_link_libraries(partscope_resources PRIVATE Qt6::Core)
qt_add_resources(partscope_resources resources PREFIX / FILES ${files})
