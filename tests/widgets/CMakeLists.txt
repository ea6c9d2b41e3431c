partscope_test(widgets VULKAN SOURCES *_test.cpp main.cpp LIBRARIES partscope_test_shapes partscope_widgets)
add_dependencies(widgets_tests partscope)

# run_again(NAME ENVIRONMENT TEST...) runs some of these tests once more on another kind of screen.
function(run_again name environment)
    list(JOIN ARGN : filter)
    add_test(NAME Screens.${name} COMMAND widgets_tests --gtest_filter=${filter})
    set_tests_properties(Screens.${name} PROPERTIES ENVIRONMENT ${environment} FAIL_REGULAR_EXPRESSION ${validation_message})
endfunction()

set(pointing InspectionTest.OneClickReads* InspectionTest.ALabelIsDragged* KeyboardTest.TheCrosshair*)
set(scaled ${pointing} ViewportTest.What* ViewportTest.SavesAnd* Editing.InBothLanguages*)
run_again(At150Percent QT_SCALE_FACTOR=1.5 ${scaled})
run_again(At200Percent QT_SCALE_FACTOR=2 ${scaled})
run_again(OnAGraphicsCard PARTSCOPE_CARD=sound ${pointing} ViewportTest.What* ViewportTest.Survives*)
# Wayland lets no program read the screen, so these are the ones that look at no pixel.
run_again(Wayland PARTSCOPE_TEST_ON_WAYLAND=1
    ${pointing} ViewportTest.TheViewCube* ViewportTest.HeldKeys* HabitsTest.TheMiddleButton* InspectionTest.TheContextMenu*)
