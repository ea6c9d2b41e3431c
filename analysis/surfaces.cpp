#include "analysis/surfaces.h"

namespace partscope {

Surfaces::Surfaces(std::span<const PlacedBody> given) {
    for (std::size_t number = 0; number < given.size(); ++number) {
        if (!given[number].body->mesh.isCloud()) {
            parts.push_back(given[number]);
            numbers.push_back(number);
        }
    }
    if (parts.empty()) {
        throw Refusal(Diagnostic("no_surface", "This needs a surface, and there are only points or nothing at all."));
    }
    if (parts.size() < given.size()) {
        warnings.push_back(Diagnostic("clouds_left_out", "Point clouds were left out."));
    }
}

} // namespace partscope
