find_package(Vulkan REQUIRED)

add_library(losing_vulkan MODULE losing_vulkan.cpp)
target_link_libraries(losing_vulkan PRIVATE partscope_settings Vulkan::Headers ${CMAKE_DL_LIBS})

partscope_test(widgets VULKAN SOURCES comparison_test.cpp random_user_test.cpp editing_test.cpp files_test.cpp habits_test.cpp inspection_test.cpp main.cpp sketchpad_test.cpp viewport_test.cpp window_test.cpp
    LIBRARIES partscope_test_shapes partscope_widgets)
target_compile_definitions(widgets_tests PRIVATE PARTSCOPE_LOSING_VULKAN="$<TARGET_FILE:losing_vulkan>")
add_dependencies(widgets_tests losing_vulkan partscope)

# The same at 150%.
add_test(NAME HighDpi.ViewportTest COMMAND widgets_tests --gtest_filter=ViewportTest.What*:ViewportTest.SavesAnd*)
set_tests_properties(HighDpi.ViewportTest PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
