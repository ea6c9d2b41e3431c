find_package(Vulkan REQUIRED COMPONENTS glslc)

partscope_library(render)
target_link_libraries(partscope_render PUBLIC partscope_scene Qt6::Gui Vulkan::Vulkan)

# A name such as scene.vert.TEXTURED.CLIPPED is shaders/scene.vert with VARIANT_TEXTURED and VARIANT_CLIPPED defined.
foreach(name IN ITEMS
        copy.frag depth_cues.frag depth_cues.frag.MULTISAMPLED eye_dome.frag eye_dome.frag.MULTISAMPLED rectangle.vert
        scene.frag scene.frag.TEXTURED scene.frag.PAINTED scene.frag.SLOPED scene.frag.PEELED scene.frag.PEELED.MULTISAMPLED
        scene.vert scene.vert.TEXTURED scene.vert.PAINTED scene.vert.SLOPED
        scene.vert.CLIPPED scene.vert.TEXTURED.CLIPPED scene.vert.PAINTED.CLIPPED scene.vert.SLOPED.CLIPPED)
    string(REGEX MATCH "^([a-z_]+\\.[a-z]+)\\.?(.*)$" matched ${name})
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${CMAKE_MATCH_1})
    string(REPLACE "." ";-DVARIANT_" variants "-DVARIANT_${CMAKE_MATCH_2}")
    set(binary ${CMAKE_CURRENT_BINARY_DIR}/${name}.spv)
    add_custom_command(OUTPUT ${binary}
        COMMAND Vulkan::glslc -O -Werror ${variants} -MD -MF ${binary}.d ${source} -o ${binary}
        DEPENDS ${source} DEPFILE ${binary}.d)
    list(APPEND binaries ${binary})
endforeach()
qt_add_resources(partscope_render shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${binaries})
