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
    # These guess, often wrongly about library code, and differently in each release; they must not stop a user's build.
    target_compile_options(partscope_settings INTERFACE -Wno-dangling-reference
        -Wno-error=array-bounds -Wno-error=stringop-overflow -Wno-error=stringop-overread -Wno-error=maybe-uninitialized)
endif()

# partscope_library(NAME SOURCE...) makes the static library partscope_NAME.
function(partscope_library name)
    add_library(partscope_${name} STATIC ${ARGN})
    target_link_libraries(partscope_${name} PUBLIC partscope_settings)
endfunction()
