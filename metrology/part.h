#pragma once

#include "features/anchor.h"
#include "geometry/placed_body.h"

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace partscope {

/// A feature of one of the document's parts.
struct PartAnchor {
    int model = 0;
    /// The part's key.
    std::string part;
    Anchor anchor;

    bool operator==(const PartAnchor&) const = default;
};

/// For projects and scripts, in the order of `FeatureKind`.
inline constexpr std::array featureKindKeys{"point",    "line", "circle", "plane",
                                            "cylinder", "cone", "sphere", "surface"};

inline bool isFace(FeatureKind kind) {
    return kind != FeatureKind::Point && kind != FeatureKind::Line && kind != FeatureKind::Circle;
}

/// A placed body with the name that anchors know it by.
struct Part {
    std::shared_ptr<const Body> body;
    glm::dmat4 transform{1};
    int model = 0;
    std::string key;
    /// Whether the body is only a likeness, not to be measured.
    bool isPreview = false;

    [[nodiscard]] PlacedBody placed() const { return {body.get(), transform}; }
    [[nodiscard]] bool bears(const PartAnchor& anchor) const { return anchor.model == model && anchor.part == key; }
};

/// Gives none if the anchor's part is missing or deleted.
using PartFinder = std::function<std::optional<Part>(const PartAnchor&)>;

} // namespace partscope
