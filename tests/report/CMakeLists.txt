partscope_library(plans plans.cpp)
target_link_libraries(partscope_plans PUBLIC partscope_made_scans partscope_report)

partscope_test(report SOURCES checks_test.cpp presentation_test.cpp series_test.cpp ../app/check_command_test.cpp
    LIBRARIES partscope_plans)
add_dependencies(report_tests partscope)
