find_package(GTest REQUIRED)
include(GoogleTest)

partscope_library(test_main support/main.cpp)
target_link_libraries(partscope_test_main PUBLIC GTest::gtest GTest::gmock Qt6::Core)

# partscope_test(NAME SOURCES ... LIBRARIES ...) makes the program NAME_tests and registers each of its tests.
function(partscope_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${test_SOURCES})
    target_link_libraries(${name}_tests PRIVATE partscope_test_main ${test_LIBRARIES})
    # Tests are quick to run and slow to optimise.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_subdirectory(io/read)
add_subdirectory(io/import)
add_subdirectory(io/export)
