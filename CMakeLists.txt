cmake_minimum_required(VERSION 3.25)
project(Partscope VERSION 0.1.0 LANGUAGES C CXX)

option(PARTSCOPE_TESTS "Build the tests" ON)
option(PARTSCOPE_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Libraries outside the system's folders must still be found after installing.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport LinguistTools)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)

include(GNUInstallDirs)
include(cmake/targets.cmake)

# Each folder may include only the folders above it; tools/layers.py checks that.
add_subdirectory(platform)
add_subdirectory(geometry)
add_subdirectory(translations)
add_subdirectory(camera)
add_subdirectory(features)
add_subdirectory(analysis)
add_subdirectory(compare)
add_subdirectory(metrology)
add_subdirectory(scene)
add_subdirectory(io)
add_subdirectory(engine)
add_subdirectory(render)
add_subdirectory(report)
add_subdirectory(widgets)
add_subdirectory(app)

add_subdirectory(packaging)
add_subdirectory(tools)

if(PARTSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
