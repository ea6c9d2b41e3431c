#include "io/common/messages.h"
#include "io/read/cloud/table_layout.h"

#include <QRegularExpression>

namespace partscope {
namespace {

struct Title {
    /// In lower case, with single spaces for all punctuation, and without a known unit.
    QString name;
    /// What stands in the place of a unit, known or not.
    QString unit;
};

QStringList wordsOf(const QString& text) {
    // A byte that is not UTF-8 stays in its word, or micrometres in another encoding would leave an "m".
    return text.toLower().split(QRegularExpression(R"([^\p{L}\d\x{fffd}]+)"), Qt::SkipEmptyParts);
}

/// In millimetres, if the whole of `text` names a unit.
std::optional<double> lengthOfSpeltUnit(const QString& text) {
    using Spelling = std::pair<const char*, double>;
    const QString name = wordsOf(text).join(' ');
    for (const auto& [pattern, millimetres] :
         {Spelling{"nm|nanomet(er|re)s?", 1e-6}, Spelling{"[uµμ]m|microns?|micromet(er|re)s?|微米", 0.001},
          Spelling{"mm|millimet(er|re)s?|毫米", 1}, Spelling{"cm|centimet(er|re)s?|厘米", 10},
          Spelling{"dm|decimet(er|re)s?", 100}, Spelling{"m|met(er|re)s?|米", 1000},
          Spelling{"km|kilomet(er|re)s?", 1e6}, Spelling{"in|inch|inches", 25.4}, Spelling{"ft|foot|feet", 304.8},
          Spelling{"us ?(survey )?(ft|foot|feet)|ft ?us", 1'200'000.0 / 3937}, Spelling{"yd|yards?", 914.4}}) {
        if (name.contains(QRegularExpression(QString("^(in )?(%1)$").arg(QString::fromUtf8(pattern))))) {
            return millimetres;
        }
    }
    return std::nullopt;
}

Title titleOf(const QString& text) {
    // "Position (X)" and "Points[0]" name an axis.
    const auto bracketed = QRegularExpression(R"((?i)^(.*\S)\s*[[(](?![xyz012][\])])([^\])]+)[\])]$)").match(text);
    const QStringList words = wordsOf(text);
    if (bracketed.hasMatch()) {
        const QString unit = bracketed.captured(2);
        return {(lengthOfSpeltUnit(unit) ? wordsOf(bracketed.captured(1)) : words).join(' '), unit};
    }
    if (const auto scaled = QRegularExpression(R"((?i)\d[./^e-]+\d+[ _]*(\p{L}+)$)").match(text);
        scaled.hasMatch() && lengthOfSpeltUnit(scaled.captured(1))) {
        return {words.join(' '), scaled.captured()};
    }
    for (qsizetype first = 1; first < words.size(); ++first) {
        if (const QString unit = words.mid(first).join(' ');
            lengthOfSpeltUnit(unit) || (first + 1 == words.size() && unit.contains(QChar::ReplacementCharacter))) {
            return {words.first(first).join(' '), unit};
        }
    }
    return {words.join(' ')};
}

QStringList cellsOf(std::string_view line, const TableDialect& dialect) {
    std::vector<std::string_view> cells;
    dialect.split(line.substr(std::min(line.find_first_not_of("#/% "), line.size())), cells);
    QStringList texts;
    std::ranges::transform(cells, std::back_inserter(texts), cleanText);
    return texts;
}

std::vector<Title> titlesOf(std::string_view line, const TableDialect& dialect) {
    const QRegularExpression opensBracket(R"(^[[(])");
    const QRegularExpression leavesBracketOpen(R"([[(][^\])]*$)");
    QStringList texts;
    for (const QString& cell : cellsOf(line, dialect)) {
        // Where blanks separate, "X [mm]" comes as two cells.
        if (dialect.separator == ' ' && !texts.empty() &&
            (cell.contains(opensBracket) || texts.last().contains(leavesBracketOpen))) {
            texts.last() += ' ' + cell;
        } else {
            texts << cell;
        }
    }
    std::vector<Title> titles;
    std::ranges::transform(texts, std::back_inserter(titles), titleOf);
    return titles;
}

/// The coordinates' cells of `line`, if it is a row of units.
QStringList unitsInRow(std::string_view line, const TableDialect& dialect, const TableLayout& header) {
    QStringList cells = cellsOf(line, dialect);
    QStringList units;
    if (dialect.separator == ' ' && cells.size() == 3) {
        // Blanks cannot mark the columns that have no unit.
        units = std::move(cells);
    } else {
        for (const std::size_t column : header.position) {
            units << cells.value(static_cast<qsizetype>(column));
        }
    }
    const bool known =
        std::ranges::all_of(units, [](const QString& unit) { return lengthOfSpeltUnit(unit).has_value(); });
    const bool oneWord = units.count(units[0]) == 3 && units[0].contains(QRegularExpression(R"(^\D*\p{L}\D*$)"));
    return known || oneWord ? units : QStringList();
}

void applyUnits(TableLayout& header, const QStringList& units) {
    QString unknown;
    for (const QString& text : units) {
        const auto unit = lengthOfSpeltUnit(text);
        if (unit && header.unit && unit != header.unit) {
            throw FileError(Diagnostic("mixed_units", "The header gives the coordinates different units."));
        }
        if (unit) {
            header.unit = unit;
        } else if (!text.isEmpty()) {
            unknown = text.left(40);
        }
    }
    if (!unknown.isEmpty()) {
        header.unit.reset();
        header.warnings.push_back(
            Diagnostic("unknown_header_unit",
                       "\"%1\" in the header is not a known unit, so the file is taken to have none.")
                .with(unknown.toStdString()));
    }
}

/// The columns of the first of `patterns` that matches three titles, where %1 stands for each of `axes` in turn.
std::optional<Columns> findColumns(std::span<const Title> titles, std::initializer_list<const char*> patterns,
                                   const std::array<const char*, 3>& axes) {
    for (const char* pattern : patterns) {
        Columns columns{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const QRegularExpression name(QRegularExpression::anchoredPattern(QString(pattern).arg(axes[axis])));
            columns[axis] =
                std::ranges::find_if(titles, [&](const Title& title) { return title.name.contains(name); }) -
                titles.begin();
        }
        if (std::ranges::max(columns) < titles.size()) {
            return columns;
        }
    }
    return std::nullopt;
}

std::optional<Columns> positionColumns(std::span<const Title> titles) {
    if (auto columns = findColumns(titles,
                                   {"%1", "(pos|position|point|coord|coordinate|act|actual|meas|measured|p) ?%1",
                                    "%1 ?(pos|position|coord|coordinate|value|act|actual|meas|measured|坐标)",
                                    "(?!n |norm).+ %1", "%1 (?!n$|norm).+"},
                                   {"x", "y", "z"})) {
        return columns;
    }
    if (auto columns = findColumns(titles, {"points %1"}, {"0", "1", "2"})) {
        return columns;
    }
    return findColumns(titles, {"%1", "(%1) .+"},
                       {"e|east|easting", "n|north|northing", "z|h|elev|elevation|height|altitude"});
}

} // namespace

std::optional<TableLayout> parseHeader(std::string_view line, std::string_view nextLine, const TableDialect& dialect) {
    const std::vector<Title> titles = titlesOf(line, dialect);
    const auto position = titles.size() >= 3 ? positionColumns(titles) : std::nullopt;
    if (!position) {
        return std::nullopt;
    }
    TableLayout header{.dialect = dialect, .columnCount = titles.size(), .position = *position};
    header.normal = findColumns(titles, {"(n|norm|normals?) ?%1", "%1 ?(n|norm|normal)"}, {"x", "y", "z"});
    if (!header.normal) {
        header.normal = findColumns(titles, {"%1"}, {"i", "j", "k"});
    }
    header.colour = findColumns(titles, {"((colou?r|diffuse) )?(%1)"}, {"rf?|red", "gf?|green", "bf?|blue"});
    QStringList units = unitsInRow(nextLine, dialect, header);
    for (const std::size_t column : *position) {
        units << titles[column].unit;
    }
    applyUnits(header, units);
    return header;
}

} // namespace partscope
