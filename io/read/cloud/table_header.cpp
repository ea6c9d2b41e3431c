#include "io/read/cloud/table_header.h"

#include "io/read/messages.h"

#include <QRegularExpression>

namespace partscope {
namespace {

struct Title {
    /// In lower case, with single spaces for all punctuation, and without a unit.
    QString name;
    std::optional<Unit> unit;
};

std::optional<Unit> unitNamed(const QString& word) {
    if (word == "inch" || word == "inches") {
        return Unit::Inch;
    }
    return word == "µm" || word == "μm" ? Unit::Micrometre : unitWithSymbol(word);
}

std::vector<Title> titlesOf(std::string_view line, const TableDialect& dialect) {
    const QRegularExpression punctuation(R"([^\p{L}\d]+)");
    std::vector<std::string_view> cells;
    dialect.split(line.substr(std::min(line.find_first_not_of("#/% "), line.size())), cells);
    std::vector<Title> titles;
    for (const std::string_view cell : cells) {
        QStringList words = textOf(cell).toLower().split(punctuation, Qt::SkipEmptyParts);
        const auto unit = words.isEmpty() ? std::nullopt : unitNamed(words.last());
        // Where blanks separate, "X [mm]" comes as two cells.
        if (dialect.separator == ' ' && !titles.empty() && (cell.starts_with('[') || cell.starts_with('('))) {
            titles.back().unit = unit;
        } else if (unit && words.size() > 1) {
            words.removeLast();
            titles.push_back({words.join(' '), unit});
        } else {
            titles.push_back({words.join(' ')});
        }
    }
    return titles;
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
    return findColumns(titles, {"%1"}, {"e|east|easting", "n|north|northing", "z|h|elev|elevation|height|altitude"});
}

} // namespace

std::optional<TableHeader> parseHeader(std::string_view line, const TableDialect& dialect) {
    const std::vector<Title> titles = titlesOf(line, dialect);
    const auto position = titles.size() >= 3 ? positionColumns(titles) : std::nullopt;
    if (!position) {
        return std::nullopt;
    }
    TableHeader header{.columnCount = titles.size(), .position = *position};
    header.normal = findColumns(titles, {"(n|norm|normals?) ?%1", "%1 ?(n|norm|normal)"}, {"x", "y", "z"});
    if (!header.normal) {
        header.normal = findColumns(titles, {"%1"}, {"i", "j", "k"});
    }
    header.colour = findColumns(titles, {"((colou?r|diffuse) )?(%1)"}, {"rf?|red", "gf?|green", "bf?|blue"});
    for (const std::size_t column : *position) {
        const auto unit = titles[column].unit;
        if (unit && header.unit && unit != header.unit) {
            throw FileError(Read::tr("The header gives the coordinates different units."));
        }
        header.unit = unit ? unit : header.unit;
    }
    return header;
}

} // namespace partscope
