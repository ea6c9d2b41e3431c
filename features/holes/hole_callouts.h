#pragma once

#include "features/holes/threads.h"

namespace partscope {

/// Like holes, as a drawing calls them out.
struct HoleCallout {
    /// A counterbore, or with an angle a countersink.
    struct Step {
        double diameter = 0;
        /// From the entry on its side to its floor.
        double depth = 0;
        std::optional<double> angle;
        bool isOnFarSide = false;
    };

    struct Entry {
        /// On the axis, level with the outermost step's mouth.
        glm::dvec3 point{0};
        /// Into the material.
        glm::dvec3 direction{0};
        /// Into the list of holes: the narrowest, and then its counterbores.
        std::vector<std::size_t> holes;
    };

    double diameter = 0;
    /// From the entry to the end of the cylindrical wall. None if it goes through.
    std::optional<double> depth;
    std::optional<double> pointAngle;
    std::optional<double> pitch;
    std::optional<Thread> thread;
    /// From the narrowest outward, those of the entry's side first.
    std::vector<Step> steps;
    std::vector<Entry> entries;
    /// In the hole or its counterbores.
    std::vector<Groove> grooves;
};

/// `holes` are in order of diameter, and so are the callouts.
std::vector<HoleCallout> calloutsOf(std::span<const Hole> holes);

} // namespace partscope
