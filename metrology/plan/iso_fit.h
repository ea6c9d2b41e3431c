#pragma once

#include <optional>
#include <string_view>

namespace partscope {

/// The differences from the nominal size that a tolerance class allows, in millimetres.
struct FitLimits {
    double lower = 0;
    double upper = 0;
    /// Whether the class is one for holes, written in capitals.
    bool internal = false;
};

/// In millimetres: every class that is known exists at this size.
inline constexpr double sizeOfEveryFit = 50;

/// By ISO 286-1, for a class such as `H7` or `g6`. None for a size over 500 mm, or a class that does not exist at this
/// size or that docs/checks.md does not list.
std::optional<FitLimits> limitsOfFit(std::string_view fit, double size);

} // namespace partscope
