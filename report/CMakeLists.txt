partscope_library(report)
find_library(xlsxwriter xlsxwriter REQUIRED)
target_link_libraries(partscope_report
    PUBLIC partscope_engine partscope_render partscope_translations PRIVATE ${xlsxwriter})
# Laying out gains nothing from the optimiser's time.
target_compile_options(partscope_report PRIVATE $<$<CONFIG:Release>:-O1>)
