#include "io/common/messages.h"
#include "io/read/cloud/table_layout.h"
#include "io/read/flat_model.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/point_records.h"
#include "io/read/readers.h"

#include <QRegularExpression>

#include <cmath>

namespace partscope {
namespace {

struct TableBlock {
    PointBatch points;
    /// The sum of the lines that hold one number, as each scan of a PTS file starts.
    double declaredPoints = 0;
    std::uint64_t skippedLines = 0;
    std::uint64_t firstSkippedLine = 0;
    bool endsInCutNumber = false;
};

/// Whether a column is written with a fixed number of decimals.
class FixedDecimals {
public:
    void add(std::string_view cell) {
        ++count_;
        fewest_ = std::min(fewest_, decimalsOf(cell));
        most_ = std::max(most_, decimalsOf(cell));
    }

    [[nodiscard]] bool isLongerThan(std::string_view cell) const {
        return count_ >= 5 && fewest_ == most_ && decimalsOf(cell) < fewest_;
    }

private:
    static std::size_t decimalsOf(std::string_view cell) {
        return cell.end() - std::ranges::find_if(cell, [](char mark) { return mark == '.' || mark == ','; });
    }

    std::size_t count_ = 0;
    std::size_t fewest_ = SIZE_MAX;
    std::size_t most_ = 0;
};

/// Whether a row's label marks it as a spreadsheet's summary of the rows above.
bool isSummary(std::string_view label) {
    static const QRegularExpression words(
        R"(^\W*((grand |sub)?totals?|sum(me)?|mean|average|avg|median|m(in|ax)(imum)?|range|count|std?\.? ?dev\w*|mittelwert|合计|总计|平均值?)(\s*\(.*\)| of .*)?\W*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return label.size() > 2 && label.find_first_of("0123456789") > 2 &&
           words.match(QString::fromUtf8(label)).hasMatch();
}

class TableBlockParser {
public:
    explicit TableBlockParser(const TableLayout& layout)
        : layout_(layout), lastCoordinate_(std::ranges::max(layout.position)),
          isLabelled_(std::ranges::min(layout.position) > 0) {}

    TableBlock parse(Lines& lines, bool first) {
        const bool endsInDigit = !lines.atEnd() && lines.rest().find_last_of("0123456789.") == lines.rest().size() - 1;
        while (!lines.atEnd()) {
            const std::string_view line = lines.next();
            layout_.dialect.split(line, cells_);
            const bool opening = first && lines.count() <= layout_.openingLines;
            if (lines.atEnd() && endsInDigit && !isComment(line) && cells_.size() == lastCoordinate_ + 1 &&
                decimals_.isLongerThan(cells_.back())) {
                block_.endsInCutNumber = true;
                break;
            }
            if (cells_.empty() || isComment(line) || (!opening && addPoint())) {
                continue;
            }
            const auto leading = numberIn(0);
            if (leading && cells_.size() == 1 && *leading >= 0 &&
                cells_[0].find_first_not_of("0123456789") == std::string_view::npos) {
                block_.declaredPoints += *leading;
            } else if (leading || !first || !block_.points.positions.empty() || !isTitle(opening)) {
                block_.firstSkippedLine = block_.skippedLines++ == 0 ? lines.count() : block_.firstSkippedLine;
            }
        }
        return std::move(block_);
    }

private:
    [[nodiscard]] std::optional<double> numberIn(std::size_t column) const {
        return column < cells_.size() ? layout_.dialect.number(cells_[column]) : std::nullopt;
    }

    /// Whether a line before the first point is a title, and not a point with a spoilt coordinate.
    [[nodiscard]] bool isTitle(bool opening) const {
        const auto numbers =
            std::ranges::count_if(layout_.position, [&](std::size_t column) { return numberIn(column).has_value(); });
        return numbers == 0 || (opening && (numbers == 1 || cells_.size() != layout_.columnCount));
    }

    [[nodiscard]] glm::vec3 attribute(const Columns& columns) const {
        return {numberIn(columns[0]).value_or(NAN), numberIn(columns[1]).value_or(NAN),
                numberIn(columns[2]).value_or(NAN)};
    }

    bool addPoint() {
        const auto x = numberIn(layout_.position[0]);
        const auto y = numberIn(layout_.position[1]);
        const auto z = numberIn(layout_.position[2]);
        if (!x || !y || !z || (isLabelled_ && isSummary(cells_[0])) ||
            (cells_.size() > lastCoordinate_ + 1 && isSummary(cells_.back()))) {
            return false;
        }
        block_.points.positions.emplace_back(*x, *y, *z);
        decimals_.add(cells_[lastCoordinate_]);
        if (layout_.normal) {
            block_.points.normals.push_back(attribute(*layout_.normal));
        }
        if (layout_.colour) {
            block_.points.colours.emplace_back(attribute(*layout_.colour), NAN);
        }
        return true;
    }

    const TableLayout& layout_;
    std::size_t lastCoordinate_;
    bool isLabelled_;
    FixedDecimals decimals_;
    std::vector<std::string_view> cells_;
    TableBlock block_;
};

} // namespace

Model readTextCloud(const InputFile& file, const Progress& progress) {
    const TableLayout layout = layoutOf(firstTextBlock(file), file.path().endsWith(".pts", Qt::CaseInsensitive));
    PointList points({.position = {Field(), Field(), Field()}});
    TableBlock total;
    parseText(file, {}, progress, [&](Lines& lines, bool first) -> MergeBlock {
        return [&, block = TableBlockParser(layout).parse(lines, first)](std::uint64_t linesBefore) {
            points.add(block.points);
            total.declaredPoints += block.declaredPoints;
            if (total.skippedLines == 0) {
                total.firstSkippedLine = linesBefore + block.firstSkippedLine;
            }
            total.skippedLines += block.skippedLines;
            total.endsInCutNumber |= block.endsInCutNumber;
        };
    });
    Model model = flatModel(points.take());
    model.warnings = layout.warnings;
    const std::size_t count = model.meshes.front().positions.size();
    if (total.declaredPoints > static_cast<double>(count)) {
        model.warnings.push_back(
            Diagnostic("point_count_differs", "The file may be cut short: it declares %1 points and holds %2.")
                .with(total.declaredPoints)
                .with(count));
    }
    if (total.skippedLines > 0) {
        model.warnings.push_back(
            Diagnostic("rows_skipped", "Lines that hold no point were skipped: %1. The first is line %2.")
                .with(total.skippedLines)
                .with(total.firstSkippedLine));
    }
    if (total.endsInCutNumber) {
        model.warnings.push_back(Diagnostic(
            "last_number_cut", "The file seems cut short in the middle of its last number. That point was skipped."));
    }
    if (layout.unit) {
        declareUnit(model, *layout.unit);
    }
    return model;
}

} // namespace partscope
