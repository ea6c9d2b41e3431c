partscope_library(report)
target_link_libraries(partscope_report PUBLIC partscope_engine partscope_render partscope_translations)
# Laying out gains nothing from the optimiser's time.
target_compile_options(partscope_report PRIVATE $<$<CONFIG:Release>:-O1>)
