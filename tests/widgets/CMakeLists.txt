find_package(Vulkan REQUIRED)

add_library(losing_vulkan MODULE losing_vulkan.cpp)
target_link_libraries(losing_vulkan PRIVATE partscope_settings Vulkan::Headers ${CMAKE_DL_LIBS})

partscope_test(widgets VULKAN SOURCES *_test.cpp main.cpp LIBRARIES partscope_test_shapes partscope_widgets)
target_compile_definitions(widgets_tests PRIVATE PARTSCOPE_LOSING_VULKAN="$<TARGET_FILE:losing_vulkan>")
add_dependencies(widgets_tests losing_vulkan partscope)

# run_again(NAME ENVIRONMENT TEST...) runs some of these tests once more on another kind of screen.
function(run_again name environment)
    list(JOIN ARGN : filter)
    add_test(NAME Screens.${name} COMMAND widgets_tests --gtest_filter=${filter})
    set_tests_properties(Screens.${name} PROPERTIES ENVIRONMENT ${environment})
endfunction()

set(pointing InspectionTest.OneClickReads* InspectionTest.ALabelIsDragged* KeyboardTest.TheCrosshair*)
set(scaled ${pointing} ViewportTest.What* ViewportTest.SavesAnd* Editing.InBothLanguages*)
run_again(At150Percent QT_SCALE_FACTOR=1.5 ${scaled})
run_again(At200Percent QT_SCALE_FACTOR=2 ${scaled})
# Wayland lets no program read the screen, so these are the ones that look at no pixel.
run_again(Wayland PARTSCOPE_TEST_ON_WAYLAND=1
    ${pointing} ViewportTest.TheViewCube* ViewportTest.HeldKeys* HabitsTest.TheMiddleButton* InspectionTest.TheContextMenu*)
