# support_sanitizer(NAME SOURCE PROGRAM...) adds the source to these programs if they are built with that sanitizer.
function(support_sanitizer name source)
    add_library(${name}_support OBJECT ${source})
    target_link_libraries(${name}_support PRIVATE partscope_settings Qt6::Core)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize=${name}")
        foreach(program ${ARGN})
            target_link_libraries(${program} PRIVATE ${name}_support)
        endforeach()
    else()
        # Only clang-tidy then reads it.
        set_target_properties(${name}_support PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

support_sanitizer(address kept_libraries.cpp partscope render_tests widgets_tests)
support_sanitizer(thread qt_hand_overs.cpp widgets_tests)
