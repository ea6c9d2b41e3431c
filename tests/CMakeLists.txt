find_package(GTest REQUIRED)
include(GoogleTest)

partscope_library(test_main support/main.cpp)
target_link_libraries(partscope_test_main PUBLIC GTest::gtest GTest::gmock Qt6::Core)

partscope_library(test_shapes support/shapes.cpp)
target_link_libraries(partscope_test_shapes PUBLIC partscope_scene)
target_compile_definitions(partscope_test_shapes PUBLIC PARTSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# partscope_test(NAME SOURCES ... LIBRARIES ...) makes the program NAME_tests and registers each of its tests.
# With VULKAN, they run under the validation layer and fail if it says anything.
function(partscope_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "VULKAN" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${test_SOURCES})
    target_link_libraries(${name}_tests PRIVATE partscope_test_main ${test_LIBRARIES})
    # Tests are quick to run and slow to optimise.
    target_compile_options(${name}_tests PRIVATE -O0)
    if(test_VULKAN)
        set(properties PROPERTIES ENVIRONMENT VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation
            FAIL_REGULAR_EXPRESSION "Validation.(Error|Warning|Performance)|VUID-")
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 ${properties})
endfunction()

add_subdirectory(io)
add_subdirectory(compare)
add_subdirectory(report)

partscope_test(geometry SOURCES geometry/detail_test.cpp geometry/ray_cast_test.cpp geometry/solidity_test.cpp
    LIBRARIES partscope_test_shapes)
partscope_test(camera SOURCES camera/navigation_test.cpp LIBRARIES partscope_test_shapes)
partscope_test(inspect
    SOURCES inspect/curve_test.cpp inspect/fit_test.cpp inspect/health_test.cpp inspect/holes_test.cpp
        inspect/section_test.cpp inspect/slope_test.cpp inspect/thickness_test.cpp
    LIBRARIES partscope_test_shapes partscope_inspect)
partscope_test(solids
    SOURCES inspect/cap_test.cpp inspect/clearance_test.cpp inspect/mass_test.cpp inspect/oriented_box_test.cpp
        inspect/painted_mesh_test.cpp inspect/thickness_map_test.cpp
    LIBRARIES partscope_test_shapes partscope_inspect)
partscope_test(scene SOURCES scene/figure_text_test.cpp scene/motion_test.cpp scene/scene_test.cpp
    LIBRARIES partscope_test_shapes)
partscope_test(measure
    SOURCES scene/cad_measure_test.cpp scene/measure_test.cpp scene/recognition_test.cpp scene/scan_measure_test.cpp
        scene/workpiece.cpp
    LIBRARIES partscope_test_shapes partscope_io)
partscope_test(render VULKAN SOURCES render/painting_test.cpp render/picture_test.cpp LIBRARIES partscope_test_shapes partscope_render)
partscope_test(app SOURCES app/command_line_test.cpp app/compare_command_test.cpp
    LIBRARIES partscope_test_shapes partscope_io)
add_dependencies(app_tests partscope)
add_subdirectory(widgets)
add_subdirectory(sanitizers)

find_package(Python3 REQUIRED)
get_target_property(lupdate Qt6::lupdate LOCATION)
add_test(NAME Translations.EveryTextHasItsChinese
    COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/translations.py check ${lupdate})
add_test(NAME Layers.EachKindOfFaultIsFound COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tools/layers_test.py)
add_test(NAME Install.AMovedPrefixWorks
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed_test.py ${PROJECT_BINARY_DIR} Program)
set_tests_properties(Install.AMovedPrefixWorks PROPERTIES ENVIRONMENT CMAKE_COMMAND=${CMAKE_COMMAND})
