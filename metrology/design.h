#pragma once

#include "compare/nominal.h"
#include "metrology/measure/measurer.h"

namespace partscope {

/// The first stage of an inspection: all that depends on the nominal alone, and so serves any number of scans.
struct Design {
    std::vector<Part> parts;
    /// From the nominal model's own coordinates to the world's.
    glm::dmat4 placement{1};
    /// Of those parts, in their order. Only a scan needs it.
    std::shared_ptr<const Nominal> surface;
    std::shared_ptr<Measurer> measurer = std::make_shared<Measurer>();

    /// Null unless the anchor is on one of the parts.
    [[nodiscard]] const Part* partOf(const PartAnchor& anchor) const {
        const auto found = std::ranges::find_if(parts, [&](const Part& part) { return part.bears(anchor); });
        return found == parts.end() ? nullptr : &*found;
    }

    /// As in `NominalTriangle`.
    [[nodiscard]] std::uint32_t numberOf(const Part& part) const {
        return static_cast<std::uint32_t>(&part - parts.data());
    }
};

} // namespace partscope
