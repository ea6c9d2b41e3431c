find_package(CLI11 REQUIRED)

partscope_executable(partscope)
target_link_libraries(partscope PRIVATE partscope_report partscope_widgets partscope_translations CLI11::CLI11)
target_compile_definitions(partscope PRIVATE PARTSCOPE_VERSION="${PROJECT_VERSION}")
# Wiring gains nothing from the optimiser's time.
target_compile_options(partscope PRIVATE $<$<CONFIG:Release>:-O0>)
