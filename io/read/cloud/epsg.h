#pragma once

#include <cstdint>
#include <optional>

/// Lengths in millimetres, by the codes of the EPSG dataset.
namespace partscope {

std::optional<double> unitWithCode(std::uint16_t code);

/// Knows the common projected systems: UTM, Gauss-Krüger, most national grids and some US state planes.
std::optional<double> unitOfProjectedSystem(std::uint16_t code);

} // namespace partscope
