#include "app/commands.h"
#include "app/output.h"

#include <CLI/CLI.hpp>
#include <QJsonArray>

namespace partscope {
namespace {

QJsonObject descriptionOf(const CLI::Option& option) {
    return {{"names", QJsonArray::fromStringList(QString::fromStdString(option.get_name(true, true)).split(','))},
            {"help", QString::fromStdString(option.get_description())},
            {"takes_value", option.get_items_expected_max() > 0},
            {"form", QString::fromStdString(option.get_type_name())},
            {"required", option.get_required()},
            {"many", option.get_allow_extra_args()}};
}

QJsonObject descriptionOf(const CLI::App& command) {
    // CLI11 hides what is in the group with no name.
    const auto isShown = [](const auto* item) { return !item->get_group().empty(); };
    QJsonArray options;
    for (const CLI::Option* option : command.get_options(isShown)) {
        options.append(descriptionOf(*option));
    }
    QJsonArray commands;
    for (const CLI::App* subcommand : command.get_subcommands(isShown)) {
        commands.append(descriptionOf(*subcommand));
    }
    return {{"name", QString::fromStdString(command.get_name())},
            {"help", QString::fromStdString(command.get_description())},
            {"options", options},
            {"commands", commands}};
}

} // namespace

void addDescribeFlag(CLI::App& program) {
    const auto describe = [&program] {
        printResult(descriptionOf(program));
        throw CLI::Success();
    };
    program.add_flag_callback("--describe", describe)->group("");
}

} // namespace partscope
