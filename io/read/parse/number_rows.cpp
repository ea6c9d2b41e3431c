#include "io/read/parse/number_rows.h"

#include "io/file_error.h"
#include "io/read/parse/words.h"

namespace partscope {

void parseNumberRows(const InputFile& file, TextStart start, const Progress& progress,
                     const std::function<void(std::span<const double>)>& take) {
    parseText(file, start, progress, [&](Lines& lines, bool) -> MergeBlock {
        std::vector<double> numbers;
        std::vector<std::size_t> lineEnds;
        while (!lines.atEnd()) {
            for (Words words(lines.next()); !words.atComment();) {
                numbers.push_back(words.number());
            }
            lineEnds.push_back(numbers.size());
        }
        return [&, values = std::move(numbers), ends = std::move(lineEnds)](std::uint64_t line) {
            std::size_t begin = 0;
            try {
                for (const std::size_t end : ends) {
                    ++line;
                    if (end > begin) {
                        take(std::span(values).subspan(begin, end - begin));
                    }
                    begin = end;
                }
            } catch (const FileError& error) {
                throw FileError(atLine(line, error.message()));
            }
        };
    });
}

} // namespace partscope
