#pragma once

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QStringList>

namespace partscope {

/// The translation context of the help and of wrong options.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// Adds an option whose text `parse` turns into a value, or into nothing if it is not of the form `form`.
template <typename Target, typename Parse>
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, const QString& help,
                       Target& target, Parse parse) {
    const auto store = [&target, parse, name, form](const std::string& argument) {
        const QString text = QString::fromLocal8Bit(argument.c_str());
        const auto value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name,
                                       CommandLine::tr("expected %1, not “%2”").arg(form.c_str(), text).toStdString());
        }
        target = *value;
    };
    return command.add_option_function<std::string>(name, store, help.toStdString())->type_name(form);
}

/// `choices` names the enumeration's values in order, between bars.
template <typename Enum>
CLI::Option* addChoice(CLI::App& command, const std::string& name, const QString& choices, const QString& help,
                       Enum& target) {
    return addOption(command, name, choices.toStdString(), help, target, [choices](const QString& text) {
        const qsizetype index = choices.split('|').indexOf(text.toLower());
        return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
    });
}

} // namespace partscope
