# support_sanitizer(NAME SOURCE...) adds the sources to the program and the tests if they are built with that sanitizer.
function(support_sanitizer name)
    add_library(${name}_support OBJECT ${ARGN})
    target_link_libraries(${name}_support PRIVATE partscope_settings Qt6::Core)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=${name}")
        target_link_libraries(partscope PRIVATE $<TARGET_OBJECTS:${name}_support>)
        target_link_libraries(partscope_test_main INTERFACE $<TARGET_OBJECTS:${name}_support>)
    else()
        # Only clang-tidy then reads it.
        set_target_properties(${name}_support PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

support_sanitizer(address kept_libraries.cpp)
support_sanitizer(thread forking.cpp kept_libraries.cpp qt_hand_overs.cpp)
