find_package(Vulkan REQUIRED COMPONENTS glslc)

partscope_library(render
    canvas.cpp cap_drawing.cpp colour_scale.cpp cover.cpp detail_choice.cpp draw_list.cpp frame_budget.cpp
    geometry_store.cpp ground_lines.cpp painting.cpp presenter.cpp refiner.cpp render_image.cpp renderer.cpp
    scene_pipelines.cpp view_constants.cpp annotation/dimension_drawing.cpp annotation/legend.cpp
    annotation/sketchpad.cpp vulkan/bindings.cpp vulkan/gpu.cpp vulkan/headless_gpu.cpp vulkan/memory.cpp
    vulkan/pipeline.cpp vulkan/submission.cpp)
target_link_libraries(partscope_render PUBLIC partscope_scene Qt6::Gui Vulkan::Vulkan)

# A name such as scene.vert.TEXTURED.CLIPPED is shaders/scene.vert with VARIANT_TEXTURED and VARIANT_CLIPPED defined.
foreach(name IN ITEMS
        copy.frag eye_dome.frag eye_dome.frag.MULTISAMPLED rectangle.vert
        scene.frag scene.frag.TEXTURED scene.frag.PAINTED scene.frag.SLOPED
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
