#include "app/options.h"
#include "io/native_path.h"

#include "analysis/mass/mass_result.h"
#include <QRegularExpression>

namespace partscope {
namespace {

std::optional<double> numberIn(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

void require(bool holds, const Diagnostic& rule) {
    if (!holds) {
        throw Refusal(rule);
    }
}

} // namespace

QString anyText(const QString& text) {
    return text;
}

Unit parseUnit(const QString& text) {
    parseChoice("mm|cm|m|in|ft|um", text);
    return *unitWithSymbol(text);
}

glm::dvec3 parsePoint(const QString& text) {
    const QStringList parts = text.split(',');
    require(parts.size() == 3 &&
                std::ranges::all_of(parts, [](const QString& part) { return numberIn(part).has_value(); }),
            Diagnostic("point_expected", "must be three numbers with commas between them, as x,y,z"));
    return {*numberIn(parts[0]), *numberIn(parts[1]), *numberIn(parts[2])};
}

glm::dvec3 parseDirection(const QString& text) {
    const glm::dvec3 vector = parsePoint(text);
    const double length = glm::length(vector);
    require(length > 0 && std::isfinite(length),
            Diagnostic("direction_expected", "must be a direction of a length above zero"));
    return vector / length;
}

double parseLength(const QString& text) {
    require(numberIn(text) > 0,
            Diagnostic("length_expected", "must be a number of millimetres above zero, with a point for decimals"));
    return *numberIn(text);
}

std::function<double(const QString&)> numberParser(double least, double most) {
    return [=](const QString& text) {
        require(numberIn(text) >= least && numberIn(text) <= most,
                Diagnostic("number_expected", "must be a number from %1 to %2, with a point for decimals")
                    .with(least)
                    .with(most));
        return *numberIn(text);
    };
}

QSize parseSize(const QString& text) {
    const auto match = QRegularExpression("^(\\d{1,9})[xX×](\\d{1,9})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    require(!size.isEmpty(), Diagnostic("size_expected", "must be two whole numbers above zero, as WxH"));
    return size;
}

QColor parseColour(const QString& text) {
    require(QColor::isValidColorName(text),
            Diagnostic("colour_expected", "must be #rrggbb, a colour's name or transparent"));
    return QColor::fromString(text);
}

int parseChoice(const QString& choices, const QString& text) {
    const QStringList names = choices.split('|');
    require(names.contains(text.toLower()),
            Diagnostic("choice_expected", "must be one of %1").with(names.join(", ").toStdString()));
    return static_cast<int>(names.indexOf(text.toLower()));
}

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& form, const QString& help,
                       const std::function<void(const QString&)>& take) {
    const auto takeAll = [name, take](const CLI::results_t& arguments) {
        for (const std::string& argument : arguments) {
            const QString text = textOfPath(argument);
            try {
                take(text);
            } catch (const Refusal& rule) {
                throw Refusal(Diagnostic("bad_option", "%1 %3, not “%2”")
                                  .with(name.substr(name.rfind(',') + 1))
                                  .with(text.toStdString())
                                  .with(rule.diagnostic));
            }
        }
        return true;
    };
    return command.add_option(name, takeAll, help.toStdString())->type_name(form);
}

void addUnit(CLI::App& command, Unit& unit) {
    addOption(command, "--unit", "mm|cm|m|in|ft|um",
              CommandLine::tr("The unit of a file that declares none (default: mm)"), unit, parseUnit);
}

void addInput(CLI::App& command, CommandInput& input, const std::string& name) {
    addOption(command, name, "", CommandLine::tr("A model or a .partscope project"), input.file, anyText)->required();
    addUnit(command, input.unit);
    command.add_flag("--json", input.json, CommandLine::tr("Print one JSON object").toStdString());
}

void addOverrides(CLI::App& command, CommandInput& input) {
    addOption(command, "--force-unit", "mm|cm|m|in|ft|um", CommandLine::tr("The unit, whatever the file declares"),
              input.forcedUnit, parseUnit);
    command.add_flag("--with-reference", input.withReference,
                     CommandLine::tr("Take in hidden bodies, loose faces and curves").toStdString());
}

CLI::App& addCommand(CLI::App& program, const std::string& name, const QString& help, CommandInput& input) {
    CLI::App& command = *program.add_subcommand(name, help.toStdString());
    addInput(command, input);
    addOverrides(command, input);
    return command;
}

void addDensity(CLI::App& command, std::optional<double>& density) {
    addOption(command, "--density", "G/CM3", CommandLine::tr("In g/cm³ (default: the project's)"), density,
              numberParser(leastDensity, greatestDensity));
}

void requireEnding(const QString& path, const QString& extension) {
    if (!path.endsWith('.' + extension, Qt::CaseInsensitive)) {
        throw Refusal(Diagnostic("wrong_ending", "the name must end in .%1")
                          .with(extension.toStdString())
                          .about(path.toStdString()));
    }
}

} // namespace partscope
