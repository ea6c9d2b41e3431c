find_package(GTest REQUIRED)
include(GoogleTest)

partscope_library(test_main support/main.cpp)
target_link_libraries(partscope_test_main PUBLIC GTest::gtest GTest::gmock Qt6::Core)

partscope_library(test_shapes support/shapes.cpp)
target_link_libraries(partscope_test_shapes PUBLIC partscope_scene)
target_compile_definitions(partscope_test_shapes PUBLIC PARTSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(validation_message "Validation.(Error|Warning|Performance)|VUID-")
add_subdirectory(card)

# partscope_test(NAME SOURCES PATTERN... LIBRARIES ...) makes the program NAME_tests and registers each of its tests.
# With VULKAN, they run under the validation layer and fail if it says anything; see support/card.h.
function(partscope_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "VULKAN" "" "SOURCES;LIBRARIES")
    partscope_executable(${name}_tests ${test_SOURCES})
    target_link_libraries(${name}_tests PRIVATE partscope_test_main ${test_LIBRARIES})
    # Tests are quick to run and slow to optimise.
    target_compile_options(${name}_tests PRIVATE -O0)
    if(test_VULKAN)
        set(properties PROPERTIES FAIL_REGULAR_EXPRESSION ${validation_message})
        target_compile_definitions(${name}_tests PRIVATE PARTSCOPE_CARD_LAYER="${PROJECT_BINARY_DIR}/tests/card")
        add_dependencies(${name}_tests card_layer)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 ${properties})
endfunction()

add_subdirectory(io)
add_subdirectory(compare)


partscope_test(geometry SOURCES geometry/*.cpp LIBRARIES partscope_test_shapes)
partscope_test(camera SOURCES camera/*.cpp LIBRARIES partscope_test_shapes)
partscope_test(features SOURCES features/*.cpp LIBRARIES partscope_test_shapes)
partscope_test(analysis SOURCES analysis/*.cpp LIBRARIES partscope_test_shapes)
partscope_test(metrology SOURCES metrology/*.cpp LIBRARIES partscope_test_shapes partscope_engine)
partscope_test(scene SOURCES scene/*.cpp LIBRARIES partscope_test_shapes)
partscope_library(trials engine/trial.cpp engine/bush.cpp)
target_link_libraries(partscope_trials PUBLIC partscope_engine partscope_made_scans)
partscope_test(engine SOURCES engine/*_test.cpp LIBRARIES partscope_trials)
partscope_test(report SOURCES report/*.cpp LIBRARIES partscope_trials partscope_report)
partscope_test(render VULKAN SOURCES render/*.cpp LIBRARIES partscope_test_shapes partscope_render)
partscope_test(app SOURCES app/*.cpp LIBRARIES partscope_trials)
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
