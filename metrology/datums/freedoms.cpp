#include "metrology/datums/freedoms.h"

#include "compare/align/motion.h"
#include "geometry/linear_program.h"

#include <numeric>

namespace partscope {
namespace {

/// As a mean square: a move that changes the gauges less than this is held by rounding alone.
constexpr double leastHold = 1e-9;

double dotOfSix(const SmallVector& a, const SmallVector& b) {
    return std::inner_product(a.begin(), a.begin() + 6, b.begin(), 0.0);
}

void addTimes(SmallVector& sum, double factor, const SmallVector& vector) {
    std::ranges::transform(sum, vector, sum.begin(), [&](double own, double other) { return own + factor * other; });
}

/// The moves that are square to all of these.
std::vector<SmallVector> complementOf(std::span<const SmallVector> moves) {
    SmallMatrix products{};
    for (const SmallVector& move : moves) {
        for (std::size_t i = 0; i < 6; ++i) {
            addTimes(products[i], move[i] / dotOfSix(move, move), move);
        }
    }
    const auto [values, modes] = modesOf(products);
    return {modes.begin(), modes.begin() + std::count_if(values.begin(), values.begin() + 6,
                                                         [](double value) { return value < leastHold; })};
}

} // namespace

Freedoms::Freedoms(const Box& bounds)
    : centre_(bounds.centre()), radius_(bounds.diagonal() / 2), moves_(complementOf({})) {}

Freedoms Freedoms::none() const {
    Freedoms fixed = *this;
    fixed.moves_.clear();
    return fixed;
}

Freedoms Freedoms::keeping(std::span<const SmallVector> held) const {
    std::vector<SmallVector> all = complementOf(moves_);
    all.insert(all.end(), held.begin(), held.end());
    Freedoms rest = *this;
    rest.moves_ = complementOf(all);
    return rest;
}

Freedoms Freedoms::shiftsOnly() const {
    return keeping(std::array{SmallVector{1}, SmallVector{0, 1}, SmallVector{0, 0, 1}});
}

Freedoms Freedoms::withAllShifts() const {
    Freedoms more = *this;
    more.moves_.insert(more.moves_.end(), {{0, 0, 0, 1}, {0, 0, 0, 0, 1}, {0, 0, 0, 0, 0, 1}});
    more.moves_ = complementOf(complementOf(more.moves_));
    return more;
}

SmallVector Freedoms::rowOf(const Gauge& gauge) const {
    const glm::dvec3 lever = glm::cross((gauge.point - centre_) / radius_, gauge.direction);
    return {lever.x, lever.y, lever.z, gauge.direction.x, gauge.direction.y, gauge.direction.z, gauge.value};
}

Freedoms::Fit Freedoms::leastSquares(std::span<const SmallVector> rows) const {
    SmallMatrix products{};
    for (const SmallVector& row : rows) {
        for (std::size_t i = 0; i < 7; ++i) {
            addTimes(products[i], row[i] / static_cast<double>(rows.size()), row);
        }
    }
    const auto pullOf = [&](const SmallVector& move) {
        SmallVector pull{};
        for (std::size_t i = 0; i < 6; ++i) {
            addTimes(pull, move[i], products[i]);
        }
        return pull;
    };
    SmallMatrix within{};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        std::ranges::transform(moves_, within[i].begin(),
                               [&](const SmallVector& other) { return dotOfSix(pullOf(moves_[i]), other); });
    }
    const auto [values, modes] = modesOf(within);
    Fit fit;
    SmallVector step{};
    double squares = products[6][6];
    for (int mode = 5; mode >= 0 && values[mode] > leastHold; --mode) {
        SmallVector move{};
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            addTimes(move, modes[mode][i], moves_[i]);
        }
        const SmallVector& pull = fit.held.emplace_back(pullOf(move));
        addTimes(step, -pull[6] / values[mode], move);
        squares -= pull[6] * pull[6] / values[mode];
    }
    fit.move = moveOf(step, centre_, radius_);
    fit.residual = std::sqrt(std::max(squares, 0.0));
    return fit;
}

glm::dmat4 Freedoms::narrowest(std::span<const Gauge> gauges, std::span<const Gauge> limits, double reluctance) const {
    double unit = 1e-9 * radius_;
    std::ranges::for_each(gauges, [&](const Gauge& gauge) { unit = std::max(unit, std::abs(gauge.value)); });
    // Beyond this reach, a move is not small. The last unknown is the largest gauge.
    std::vector<Unknown> unknowns(moves_.size(),
                                  {.reluctance = reluctance, .reach = std::min(1e3, radius_ / 15 / unit)});
    unknowns.push_back({.cost = 1});
    std::vector<Inequality> inequalities;
    inequalities.reserve(gauges.size() + limits.size());
    for (const auto& [list, share] : {std::pair(gauges, -1.0), std::pair(limits, 0.0)}) {
        for (const Gauge& gauge : list) {
            const SmallVector row = rowOf(gauge);
            Inequality& inequality = inequalities.emplace_back(Inequality{.bound = -gauge.value / unit});
            std::ranges::transform(moves_, inequality.row.begin(),
                                   [&](const SmallVector& move) { return dotOfSix(row, move); });
            inequality.row[moves_.size()] = share;
        }
    }
    const SmallVector amounts = cheapest(unknowns, inequalities).value_or(SmallVector());
    SmallVector step{};
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        addTimes(step, unit * amounts[i], moves_[i]);
    }
    return moveOf(step, centre_, radius_);
}

} // namespace partscope
