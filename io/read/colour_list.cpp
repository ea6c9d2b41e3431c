#include "io/read/colour_list.h"

#include "io/common/colour.h"

#include <algorithm>
#include <cmath>

namespace partscope {

void ColourList::add(std::span<const glm::vec4> channels) {
    float largest = 0;
    for (const glm::vec4& colour : channels) {
        largest = std::max({largest, colour.r, colour.g, colour.b});
    }
    // Fractions overshoot 1 a little after filtering.
    const float needed = largest > 256 ? 65535 : largest >= 2 ? 255 : 1;
    if (needed > fullScale_) {
        widenTo(needed);
    }
    given_.resize(colours_.size());
    for (const glm::vec4& colour : channels) {
        colours_.push_back(colourOf(colour, fullScale_));
        given_.push_back(!std::isnan(colour.r));
    }
}

void ColourList::widenTo(float fullScale) {
    for (std::size_t i = 0; i < given_.size(); ++i) {
        if (given_[i]) {
            const Colour old = colours_[i];
            colours_[i] = colourOf({old.red, old.green, old.blue, old.alpha}, 255 * fullScale / fullScale_);
            if (old.alpha == 255) {
                colours_[i].alpha = 255;
            }
        }
    }
    fullScale_ = fullScale;
}

} // namespace partscope
