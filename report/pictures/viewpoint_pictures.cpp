#include "report/pictures/viewpoint_pictures.h"

#include "camera/views.h"
#include "report/pictures/map_labels.h"
#include "report/rows/feature_rows.h"
#include "report/rows/hole_rows.h"
#include "scene/edits.h"
#include "scene/explosion.h"
#include "scene/outline.h"

namespace partscope {

namespace {

constexpr QSize viewSize(Sheet::width, 500);
constexpr ViewSize viewArea{viewSize.width(), viewSize.height()};
constexpr double viewPixelRatio = 2;

Viewpoint viewFrom(const glm::dvec3& side, const QString& name, const Scene& scene, Axis up) {
    const Camera camera{.orientation = orientationFrom(side, up), .projection = Projection::Orthographic, .upAxis = up};
    Viewpoint view = viewpointOf(scene.document(), fitted(camera, viewArea, outlineOf(scene.visibleInstances())));
    view.name = name;
    return view;
}

QList<Viewpoint> cornerViewsOf(const Scene& scene, Axis up) {
    const glm::dvec3 side = sideOf(StandardView::Isometric);
    return {viewFrom(side, Report::tr("From the front right, above"), scene, up),
            viewFrom(-side, Report::tr("From the back left, below"), scene, up)};
}

Picture pictureFrom(const Viewpoint& viewpoint, const Scene& scene, const Progress& progress) {
    const Scene seen(asSeenFrom(scene.document(), viewpoint), scene.library());
    Picture picture{.scene = std::make_shared<Scene>(stagedAs(seen, viewpoint.staging, progress)),
                    .camera = viewpoint.camera,
                    .style = viewpoint.style.value_or(DrawStyle::ShadedWithEdges),
                    .pixelRatio = viewPixelRatio};
    picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene, progress));
    return picture;
}

} // namespace

std::vector<Sheet::Picture> viewpointPicturesOf(Studio& studio, const Scene& scene, Axis up,
                                                std::span<const CheckResult> answers, const NumberFormat& format,
                                                const Progress& progress) {
    const Document& document = scene.document();
    const QList<Viewpoint> viewpoints = document.viewpoints.isEmpty() ? cornerViewsOf(scene, up) : document.viewpoints;
    std::vector<Sheet::Picture> pictures;
    for (const Viewpoint& viewpoint : viewpoints) {
        const Picture picture = pictureFrom(viewpoint, scene, progress.silent());
        std::vector<MapLabel> labels;
        for (qsizetype i = 0; i < document.dimensions.size() && viewpoint.showsLabels.value_or(true); ++i) {
            const Dimension& dimension = document.dimensions[i];
            const auto isShown = [&](const PartAnchor& anchor) {
                return picture.scene->instanceOf(anchor) && picture.scene->instanceOf(anchor)->visible;
            };
            if (dimension.anchors.empty() || !std::ranges::all_of(dimension.anchors, isShown)) {
                continue;
            }
            std::vector<glm::dvec3> ends = answers[i].ends;
            for (std::size_t end = 0; end < ends.size(); ++end) {
                const PartAnchor& anchor = dimension.anchors[std::min(end, dimension.anchors.size() - 1)];
                ends[end] += glm::dvec3(picture.scene->instanceOf(anchor)->transform[3] -
                                        scene.instanceOf(anchor)->transform[3]);
            }
            const Cell answer = cellOf(answers[i], format);
            const QString name = QString::fromStdString(dimension.name);
            labels.push_back({{dimension.quantity, ends, answer.text.isEmpty() ? name : name + '\n' + answer.text,
                               colourOf(answer.verdict), dimension.labelOffset},
                              format.extent / (dimension.quantity == Quantity::Note ? 100 : 10)});
        }
        const auto draw = [&](OverlayPainter& pad) {
            for (const auto& [drawn, slack] : labels) {
                if (std::ranges::any_of(drawn.ends, [&, depth = slack](const glm::dvec3& end) {
                        return canBeSeen(picture, viewArea, end, depth);
                    })) {
                    drawDimension(pad, drawn);
                }
            }
        };
        pictures.push_back(
            {viewpoint.name, viewSize,
             drawnOver(studio, picture, viewSize, draw, progress.share(pictures.size(), viewpoints.size()))});
    }
    return pictures;
}

std::vector<Sheet::Picture> holePicturesOf(Studio& studio, const Scene& scene, Axis up, const HolesResult& holes,
                                           const Progress& progress) {
    std::vector<Sheet::Picture> pictures;
    QSet<QString> tagged;
    const auto addPicture = [&](Viewpoint viewpoint) {
        viewpoint.style = DrawStyle::HiddenLinesRemoved;
        viewpoint.sections.clear();
        const Picture picture = pictureFrom(viewpoint, scene, progress.silent());
        std::vector<std::pair<QString, glm::dvec3>> tags;
        for (std::size_t number = 0; number < holes.callouts.size(); ++number) {
            for (int count = 0; const HoleCallout::Entry& entry : holes.callouts[number].entries) {
                const QString tag = tagOf(number) + QString::number(++count);
                if (!tagged.contains(tag) && tags.size() < mostHoleTags &&
                    canBeSeen(picture, viewArea, entry.point, holes.callouts[number].diameter / 2)) {
                    tags.emplace_back(tag, entry.point);
                    tagged.insert(tag);
                }
            }
        }
        const auto draw = [&](OverlayPainter& pad) {
            for (const auto& [tag, point] : tags) {
                pad.label(tag, *pad.at(point), {30, -28}, ink::picked);
            }
        };
        if (!tags.empty()) {
            pictures.push_back(
                {viewpoint.name, viewSize, drawnOver(studio, picture, viewSize, draw, progress.silent())});
        }
    };
    std::ranges::for_each(cornerViewsOf(scene, up), addPicture);
    constexpr int mostViewsAlong = 4;
    std::vector<glm::dvec3> tried;
    for (std::size_t number = 0; number < holes.callouts.size(); ++number) {
        for (int count = 0; const HoleCallout::Entry& entry : holes.callouts[number].entries) {
            const QString tag = tagOf(number) + QString::number(++count);
            const auto isAlong = [&](const glm::dvec3& direction) {
                return glm::dot(direction, entry.direction) > 0.99;
            };
            if (!tagged.contains(tag) && tried.size() < mostViewsAlong && std::ranges::none_of(tried, isAlong)) {
                tried.push_back(entry.direction);
                addPicture(viewFrom(-entry.direction * modelAxes(up), Report::tr("Into %1").arg(tag), scene, up));
            }
        }
    }
    return pictures;
}

} // namespace partscope
