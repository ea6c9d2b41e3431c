partscope_library(plans plans.cpp)
target_link_libraries(partscope_plans PUBLIC partscope_made_scans partscope_report)

partscope_test(report SOURCES *_test.cpp LIBRARIES partscope_plans)
