find_package(CLI11 REQUIRED)

add_executable(partscope
    check_command.cpp check_output.cpp command_line.cpp commands.cpp compare_command.cpp convert_command.cpp
    description.cpp info_command.cpp inspect_commands.cpp main.cpp opened_input.cpp option_values.cpp output.cpp
    render_command.cpp report_option.cpp window_command.cpp)
target_link_libraries(partscope PRIVATE partscope_report partscope_widgets partscope_translations CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS PARTSCOPE_VERSION="${PROJECT_VERSION}")
