partscope_library(translations)
target_link_libraries(partscope_translations PUBLIC Qt6::Core)

set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/partscope_zh_CN.qm)
add_custom_command(OUTPUT ${catalogue}
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/partscope_zh_CN.ts -qm ${catalogue}
    DEPENDS partscope_zh_CN.ts)
qt_add_resources(partscope_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
