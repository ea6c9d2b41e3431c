#pragma once

#include "geometry/diagnostic.h"
#include "geometry/progress.h"
#include "io/read/input_file.h"
#include "io/read/parse/words.h"

#include <vector>

namespace partscope {

/// Adds a block's result to the whole, given how many lines came before the block.
using MergeBlock = std::function<void(std::uint64_t linesBefore)>;
/// Takes all of the lines; `first` is set for the text's first block. Called on several threads at once.
using ParseBlock = std::function<MergeBlock(Lines& lines, bool first)>;

/// Where text starts in a file. The offset counts bytes as `textHead` gives them.
struct TextStart {
    std::uint64_t offset = 0;
    std::uint64_t linesBefore = 0;
};

/// Parses a text file in blocks of whole lines on all cores, and merges the results in order. A byte-order mark
/// chooses the encoding; the lines are UTF-8. A line that ends in a backslash stays with the next one.
/// A `FileError` out of `parse` gets the number of the line last taken.
void parseText(const InputFile& file, TextStart start, const Progress& progress, const ParseBlock& parse);

/// The first block that `parseText` would give.
std::string firstTextBlock(const InputFile& file);

/// The start of a file in UTF-8 and without its byte-order mark, or as it is if it has none.
std::string withoutByteOrderMark(const std::string& bytes);

/// The first `count` bytes of a file that starts with text and may go on in binary. UTF-16 and UTF-32 become UTF-8.
std::string textHead(const InputFile& file, std::size_t count);

Diagnostic atLine(std::uint64_t line, const Diagnostic& cause);

/// Parses lines of numbers on all cores, and hands them to `take` one by one in order. Blank lines and comments are
/// left out. A `FileError` out of `take` gets the line's number.
void parseNumberRows(const InputFile& file, TextStart start, const Progress& progress,
                     const std::function<void(std::span<const double> row)>& take);

} // namespace partscope
