#include "render/view_constants.h"

namespace partscope {
namespace {

/// The widest image that every device allows.
constexpr int texels = 4096;

/// The values at the left side of the row and across one texel. The first and last limit fall between two texels.
std::pair<double, double> layoutOf(const ColourScale& scale) {
    const double texel = (scale.limits.back() - scale.limits.front()) / (texels - 2);
    return {scale.limits.front() - texel, texel};
}

/// Its product with a position in the camera's frame is the depth below the plane.
glm::vec4 inView(const Plane& plane, const Camera& camera, double slack) {
    return glm::dvec4(-(glm::conjugate(camera.orientation) * plane.normal), slack - plane.heightOf(camera.eye));
}

} // namespace

ViewConstants constantsOf(const DrawList& list) {
    const Picture& picture = list.picture;
    const Camera& camera = picture.camera;
    const glm::dvec2 size(list.size.width(), list.size.height());
    const double halfHeight = camera.halfHeightAt(1);
    const auto [nearest, farthest] = list.depths;
    const bool isLineDrawing =
        picture.style == DrawStyle::Wireframe || (isOnPaper(picture.style) && !picture.colourMap);
    ViewConstants view{.scale = glm::dvec2(size.y / size.x, -1) / halfHeight,
                       .depthToClip =
                           glm::dvec2(-1, farthest) * ((camera.isPerspective() ? nearest : 1) / (farthest - nearest)),
                       .size = size,
                       .perspective = camera.isPerspective() ? 1.0F : 0.0F,
                       .pixelLength = static_cast<float>(2 * halfHeight / size.y),
                       .pixelRatio = static_cast<float>(std::max(1.0, picture.pixelRatio)),
                       .paleLines = isLineDrawing && picture.isDark() ? 1.0F : 0.0F};

    if (const QColor paper = picture.background.alpha() > 0 ? picture.background : Qt::white; isLineDrawing) {
        view.paper = {paper.redF(), paper.greenF(), paper.blueF(), 1};
    }
    // More than floats round by, so that a face in a plane is wholly on one side of it.
    const Box& bounds = picture.scene->bounds();
    const double slack = 2e-6 * (glm::distance(camera.eye, bounds.centre()) + bounds.diagonal());
    const glm::vec4 nowhere(0, 0, 0, 1);
    view.sections.fill(nowhere);
    std::ranges::transform(picture.scene->document().sections, view.sections.begin(),
                           [&](const Plane& plane) { return inView(plane, camera, slack); });
    if (const auto& colourMap = picture.colourMap) {
        const auto [left, texel] = layoutOf(colourMap->scale);
        view.valueToTexture = glm::dvec2(1, -left) / (texel * texels);
        if (const auto& slope = colourMap->slope) {
            view.slope = inView({slope->floor.value_or(0) * slope->direction, slope->direction}, camera, -slack);
            view.slope.w = slope->floor ? view.slope.w : std::numeric_limits<float>::max();
        }
    }
    return view;
}

Texture textureOf(const ColourScale& scale) {
    const auto [left, texel] = layoutOf(scale);
    Texture row{texels, 1};
    for (int i = 0; i < texels; ++i) {
        row.pixels.push_back(scale.colourOf(left + (i + 0.5) * texel));
    }
    return row;
}

} // namespace partscope
