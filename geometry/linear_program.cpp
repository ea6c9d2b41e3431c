#include "geometry/linear_program.h"

#include <ClpSimplex.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace partscope {

// Only a few inequalities bind, so the solver gets just those that its last answer broke most.
std::optional<SmallVector> cheapest(std::span<const Unknown> unknowns, std::span<const Inequality> inequalities) {
    constexpr double precision = 1e-9;
    constexpr std::size_t addedEachRound = 24;
    // Each unknown is the difference of two that are not negative.
    const int count = static_cast<int>(unknowns.size());
    ClpSimplex solver;
    solver.setLogLevel(0);
    solver.scaling(0);
    solver.setPrimalTolerance(precision);
    solver.setDualTolerance(precision);
    solver.resize(0, 2 * count);
    for (int column = 0; column < 2 * count; ++column) {
        const Unknown& unknown = unknowns[column / 2];
        solver.setColumnBounds(column, 0, unknown.reach);
        solver.setObjectiveCoefficient(column, (column % 2 == 0 ? unknown.cost : -unknown.cost) + unknown.reluctance);
    }
    SmallVector values{};
    std::ranges::transform(unknowns, values.begin(), [](const Unknown& each) {
        return each.cost == 0 ? 0 : -std::copysign(each.reach, each.cost);
    });
    std::vector<bool> given(inequalities.size());
    for (;;) {
        std::array<std::pair<double, std::size_t>, addedEachRound> worst{};
        for (std::size_t i = 0; i < inequalities.size(); ++i) {
            const auto& [row, bound] = inequalities[i];
            const double excess = std::inner_product(row.begin(), row.end(), values.begin(), -bound);
            if (auto& ofStretch = worst[i * addedEachRound / inequalities.size()];
                excess > ofStretch.first && !given[i]) {
                ofStretch = {excess, i};
            }
        }
        std::vector<CoinBigIndex> starts{0};
        std::vector<int> columns;
        std::vector<double> factors;
        std::vector<double> bounds;
        for (const auto& [excess, i] : worst) {
            if (excess > precision) {
                given[i] = true;
                for (int column = 0; column < 2 * count; ++column) {
                    if (const double factor = inequalities[i].row[column / 2]; std::abs(factor) > 1e-12) {
                        columns.push_back(column);
                        factors.push_back(column % 2 == 0 ? factor : -factor);
                    }
                }
                starts.push_back(static_cast<CoinBigIndex>(columns.size()));
                bounds.push_back(inequalities[i].bound);
            }
        }
        if (bounds.empty()) {
            return values;
        }
        solver.addRows(static_cast<int>(bounds.size()), nullptr, bounds.data(), starts.data(), columns.data(),
                       factors.data());
        solver.dual();
        if (!solver.isProvenOptimal()) {
            return std::nullopt;
        }
        for (int i = 0; i < count; ++i) {
            values[i] = solver.getColSolution()[2 * i] - solver.getColSolution()[2 * i + 1];
        }
    }
}

} // namespace partscope
