#pragma once

#include "app/command.h"

#include <QColor>
#include <QCoreApplication>
#include <QSize>

#include <CLI/CLI.hpp>
#include <glm/glm.hpp>

namespace partscope {

/// The translation context of the help.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

// Each throws a `Refusal` with the rule that the text breaks. Numbers are finite, and have a point in every locale.

QString anyText(const QString& text);
Unit parseUnit(const QString& text);
/// "x,y,z".
glm::dvec3 parsePoint(const QString& text);
/// The same, made one long.
glm::dvec3 parseDirection(const QString& text);
/// Above zero.
double parseLength(const QString& text);
/// From `least` to `most`.
std::function<double(const QString&)> numberParser(double least, double most);
/// "WxH", in pixels.
QSize parseSize(const QString& text);
QColor parseColour(const QString& text);
/// The place of the text among `choices`, which stand between bars.
int parseChoice(const QString& choices, const QString& text);

/// Adds an option of the form `form`, whose texts go to `take`.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, const QString& help,
                       const std::function<void(const QString&)>& take);

template <typename Target, typename Parse>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, const QString& help,
                       Target& target, Parse parse) {
    return addOption(command, name, form, help, [&target, parse](const QString& text) { target = parse(text); });
}

/// `choices` names the enumeration's values in order.
template <typename Enum>
CLI::Option* addChoice(CLI::App& command, const std::string& name, const QString& choices, const QString& help,
                       Enum& target) {
    return addOption(command, name, choices.toStdString(), help, target,
                     [choices](const QString& text) { return static_cast<Enum>(parseChoice(choices, text)); });
}

void addUnit(CLI::App& command, Unit& unit);
void addDensity(CLI::App& command, std::optional<double>& density);

/// Throws a `Refusal` unless the file to write has this extension.
void requireEnding(const QString& path, const QString& extension);

/// The file, called `name` in the help, with --unit and --json.
void addInput(CLI::App& command, CommandInput& input, const std::string& name = "FILE");
/// The options that set aside what a file says.
void addOverrides(CLI::App& command, CommandInput& input);

/// A command with nothing before its input.
CLI::App& addCommand(CLI::App& program, const std::string& name, const QString& help, CommandInput& input);

} // namespace partscope
