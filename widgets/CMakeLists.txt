find_package(PkgConfig REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)

partscope_library(widgets)
set_target_properties(partscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(partscope_widgets
    PUBLIC partscope_io partscope_render partscope_report Qt6::Widgets
    PRIVATE partscope_translations Qt6::PrintSupport PkgConfig::muparser)
# Wiring gains nothing from the optimiser's time.
target_compile_options(partscope_widgets PRIVATE $<$<CONFIG:Release>:-O1>)
# vulkan.h must come before Qt's headers, which otherwise hide its functions.
target_precompile_headers(partscope_widgets PRIVATE
    <vulkan/vulkan.h> <QtWidgets/QtWidgets> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <thread> <variant>)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(partscope_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# The dark theme's icons are the same drawings with each colour exchanged.
list(FILTER resources INCLUDE REGEX "\\.svg$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources})
set(light 3c4759 a9c9f7 ffb04a ccd6e3 9aaabf 74869e "fff\"")
set(dark d5dce8 3f6db3 b8701a 7d8aa0 5a677c 424e61 "2a2f38\"")
foreach(icon IN LISTS resources)
    file(READ ${icon} drawing)
    foreach(from to IN ZIP_LISTS light dark)
        string(REPLACE "#${from}" "#${to}" drawing "${drawing}")
    endforeach()
    cmake_path(GET icon FILENAME name)
    file(CONFIGURE OUTPUT dark/${name} CONTENT "${drawing}" @ONLY)
    list(APPEND dark_icons ${CMAKE_CURRENT_BINARY_DIR}/dark/${name})
endforeach()
qt_add_resources(partscope_widgets dark_icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${dark_icons})
