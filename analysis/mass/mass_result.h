#pragma once

#include "analysis/mass/mass.h"
#include "analysis/mass/round_bar.h"
#include "geometry/diagnostic.h"

#include <array>

namespace partscope {

// In g/cm³: from the lightest foam to a little more than osmium. A larger number was meant in kg/m³.
inline constexpr double leastDensity = 0.001;
inline constexpr double greatestDensity = 25;

struct MassResult {
    /// At unit density. None unless every part is closed.
    std::optional<MassProperties> solid;
    OrientedBox box;
    /// In g/cm³; the mean, if the parts have their own.
    std::optional<double> density;
    Diagnostics warnings;
    RoundBar bar;
    /// What stock has to spare on each side.
    double allowance = 0;

    /// What turns the solid's volume and inertia into grams and g·mm². None unless both are known.
    [[nodiscard]] std::optional<double> gramsPerCubicMillimetre() const {
        return solid && density ? std::optional(*density / 1000) : std::nullopt;
    }
};

/// There is a density for each part, or for none. Throws `Refusal` if there is no part.
MassResult analyseMass(std::span<const PlacedBody> parts, std::span<const double> densities,
                       const Progress& progress = {});

struct StockMaterial {
    const char* name;
    /// Typical, in g/cm³.
    double density;
};

inline constexpr auto stockMaterials = std::to_array<StockMaterial>({
    {englishName("Material", "Steel"), 7.85},
    {englishName("Material", "Stainless steel"), 8.0},
    {englishName("Material", "Cast iron"), 7.2},
    {englishName("Material", "Aluminium"), 2.7},
    {englishName("Material", "Brass"), 8.5},
    {englishName("Material", "Copper"), 8.96},
    {englishName("Material", "Titanium"), 4.43},
    {"PLA", 1.24},
    {"PETG", 1.27},
    {"ABS", 1.04},
    {englishName("Material", "Nylon"), 1.14},
    {"POM", 1.41},
});

} // namespace partscope
