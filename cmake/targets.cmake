# Settings that all of our own code is compiled with.
add_library(partscope_settings INTERFACE)
target_include_directories(partscope_settings INTERFACE ${PROJECT_SOURCE_DIR})
# QT_NO_KEYWORDS: oneTBB has a function named `emit`.
target_compile_definitions(partscope_settings INTERFACE QT_NO_KEYWORDS GLM_ENABLE_EXPERIMENTAL)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields out on purpose.
    target_compile_options(partscope_settings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
        $<$<BOOL:${PARTSCOPE_STRICT}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # These guess, often wrongly about library code, and differently in each release.
    target_compile_options(partscope_settings INTERFACE -Wno-dangling-reference
        -Wno-error=array-bounds -Wno-error=stringop-overflow -Wno-error=stringop-overread -Wno-error=maybe-uninitialized)
endif()

# partscope_sources(TARGET [PATTERN...]) adds the sources that match: by default, all in and below this folder.
# Most of a build goes into reading the libraries' headers, so each folder is compiled as one source.
function(partscope_sources target)
    if(ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# partscope_library(NAME [PATTERN...]) makes the static library partscope_NAME.
function(partscope_library name)
    add_library(partscope_${name} STATIC)
    partscope_sources(partscope_${name} ${ARGN})
    target_link_libraries(partscope_${name} PUBLIC partscope_settings)
endfunction()

# partscope_executable(NAME [PATTERN...])
function(partscope_executable name)
    add_executable(${name})
    partscope_sources(${name} ${ARGN})
endfunction()
