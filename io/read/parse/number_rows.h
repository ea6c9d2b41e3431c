#pragma once

#include "io/read/parse/text_blocks.h"

#include <vector>

namespace partscope {

/// Parses lines of numbers on all cores, and hands them to `take` one by one in order. Blank lines and comments are
/// left out. A `FileError` out of `take` gets the line's number.
void parseNumberRows(const InputFile& file, TextStart start, const Progress& progress,
                     const std::function<void(std::span<const double> row)>& take);

} // namespace partscope
