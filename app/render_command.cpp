#include "app/commands.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "camera/views.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/image_file.h"
#include "render/annotation/callout_drawing.h"
#include "render/render_image.h"
#include "scene/draw_style.h"
#include "scene/edits.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSize>

#include "scene/explosion.h"
#include <glm/glm.hpp>

namespace partscope {
namespace {

struct RenderOptions {
    QString output;
    QSize size{1280, 960};
    QColor background = Qt::white;
    DrawStyle style = DrawStyle::Shaded;
    /// If it is not, a saved viewpoint has its own.
    bool isStyleGiven = false;
    TangentEdges tangentEdges = TangentEdges::Faint;
    std::optional<double> explosion;
    bool orthographic = false;
    bool withoutAnnotations = false;
    /// A standard view's name or a saved viewpoint's. Unused if there is an eye.
    QString view = "iso";
    /// Instead, an image for each saved viewpoint.
    bool allViews = false;
    std::optional<glm::dvec3> eye;
    std::optional<glm::dvec3> target;
    std::optional<glm::dvec3> up;
    std::optional<double> fieldOfView;
};

/// In the order of `StandardView`.
const QStringList standardViews{"front", "back", "left", "right", "top", "bottom", "iso"};

/// The exact name of a standard view means that view, so that a project cannot change what a script gets.
const Viewpoint* savedViewpoint(const QList<Viewpoint>& viewpoints, const QString& name) {
    const auto found = std::ranges::find(viewpoints, name, &Viewpoint::name);
    return found == viewpoints.end() || standardViews.contains(name) ? nullptr : &*found;
}

StandardView standardView(const QString& name, const QList<Viewpoint>& viewpoints, const QString& file) {
    const qsizetype index = standardViews.indexOf(name.toLower());
    if (index < 0) {
        QStringList names = standardViews;
        for (const Viewpoint& viewpoint : viewpoints) {
            names.append(viewpoint.name);
        }
        throw FileError(file, Diagnostic("no_such_view", "there is no view named “%1”; choose from: %2")
                                  .with(name.toStdString())
                                  .with(names.join(", ").toStdString()));
    }
    return static_cast<StandardView>(index);
}

/// The user's, and then those of the files.
QList<Viewpoint> viewpointsIn(const Scene& scene, QSize size) {
    return scene.document().viewpoints + savedViewsOf(scene, {1.0 * size.width(), 1.0 * size.height()});
}

Picture pictureOf(const OpenedInput& opened, const RenderOptions& options, const Viewpoint* saved,
                  const QString& file) {
    Document document = saved ? asSeenFrom(opened.scene.document(), *saved) : opened.scene.document();
    document.annotations.areHidden |= options.withoutAnnotations;
    Staging staging = saved ? saved->staging : Staging();
    staging.explosion = options.explosion.value_or(staging.explosion);
    document.annotations.areHidden |= staging.explosion > 0;
    Picture picture{.scene = std::make_shared<Scene>(stagedAs(Scene(document, opened.scene.library()), staging)),
                    .camera = saved ? saved->camera : Camera{.upAxis = opened.upAxis()},
                    .style = saved && !options.isStyleGiven ? saved->style.value_or(options.style) : options.style,
                    .background = options.background,
                    .tangentEdges = options.tangentEdges};
    picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene));
    Camera& camera = picture.camera;
    camera.fieldOfView = options.fieldOfView.value_or(options.eye ? 45 : camera.fieldOfView);
    if (options.orthographic) {
        camera.projection = Projection::Orthographic;
    }
    if (options.eye) {
        camera = lookingAt(camera, *options.eye, *options.target, options.up.value_or(direction(camera.upAxis)));
    } else if (!saved) {
        camera.orientation = orientationFrom(
            sideOf(standardView(options.view, viewpointsIn(opened.scene, options.size), file)), camera.upAxis);
        const ViewSize size{static_cast<double>(options.size.width()), static_cast<double>(options.size.height())};
        camera = fitted(camera, size, outlineWithCalloutsOf(*picture.scene));
    }
    if (!isValid(camera)) {
        throw FileError(file, Diagnostic("eye_at_target", "--eye and --target must be two different points"));
    }
    return picture;
}

/// "part.png" and "Top view" give "part-Top-view.png". No two are the same, even where case is ignored.
QStringList pathsFor(const QList<Viewpoint>& viewpoints, const QString& output) {
    const QString extension = '.' + QFileInfo(output).suffix();
    const QString start = output.chopped(extension.size()) + '-';
    QStringList paths;
    for (const Viewpoint& viewpoint : viewpoints) {
        const QString words =
            viewpoint.name.split(QRegularExpression(R"([^\p{L}\p{M}\p{N}_]+)"), Qt::SkipEmptyParts).join('-');
        const QString name = words.isEmpty() ? QString::number(paths.size() + 1) : words.left(50);
        QString path = start + name + extension;
        for (int copy = 2; paths.contains(path, Qt::CaseInsensitive); ++copy) {
            path = start + name + '-' + QString::number(copy) + extension;
        }
        paths.append(path);
    }
    return paths;
}

void runRender(const CommandInput& input, const RenderOptions& options) {
    requireImagePath(options.output);
    const OpenedInput opened = openInput(input, Purpose::Drawing);
    const QList<Viewpoint> viewpoints = viewpointsIn(opened.scene, options.size);
    const QStringList paths = options.allViews ? pathsFor(viewpoints, options.output) : QStringList{options.output};
    if (paths.isEmpty()) {
        throw FileError(input.file, Diagnostic("no_viewpoints", "there are no saved viewpoints"));
    }
    std::ranges::for_each(paths, [&](const QString& path) { requireNotASource(opened.scene, path); });
    const Viewpoint* named = options.eye ? nullptr : savedViewpoint(viewpoints, options.view);
    Studio studio;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const Picture picture = pictureOf(opened, options, options.allViews ? &viewpoints[i] : named, input.file);
        QImage image = studio.imageOf(picture, options.size, terminalProgress());
        for (const PlacedCallout& callout : shownCalloutsOf(*picture.scene)) {
            QPainter painter(&image);
            drawCallout(painter, picture.camera, options.size, callout,
                        calloutColourOf(Verdict::None, picture.isDark()));
        }
        writeImage(image, paths[i]);
        if (options.allViews && !input.json) {
            printResult(paths[i]);
        }
    }
    printResult({.rows = {{"image", {}, {paths.front()}},
                          {"images", {}, {QJsonArray::fromStringList(paths)}},
                          {"width", {}, {options.size.width()}},
                          {"height", {}, {options.size.height()}}},
                 .warnings = opened.warnings},
                input.json);
}

void addRenderOptions(CLI::App& command, RenderOptions& options) {
    addOption(command, "-o,--output", "IMAGE", CommandLine::tr("The image to write"), options.output, anyText)
        ->required();
    addOption(command, "--size", "WxH", CommandLine::tr("In pixels (default: 1280x960)"), options.size, parseSize);
    addOption(command, "--background", "#rrggbb|transparent", CommandLine::tr("Default: white"), options.background,
              parseColour);
    addChoice(command, "--style", "shaded|edges|wireframe|hidden-line|hidden-dashed",
              CommandLine::tr("Default: shaded, or a saved viewpoint's own"), options.style);
    addChoice(command, "--tangent-edges", "shown|faint|hidden", CommandLine::tr("Default: faint"),
              options.tangentEdges);
    addOption(command, "--explode", "0..2.5", CommandLine::tr("Pull the parts apart; at 1 they are just clear"),
              options.explosion, numberParser(0, greatestExplosion));
    command.add_flag("--ortho", options.orthographic, CommandLine::tr("Orthographic projection").toStdString());
    command.add_flag("--no-annotations", options.withoutAnnotations,
                     CommandLine::tr("Leave out the file's own annotations").toStdString());
    auto* view = addOption(command, "--view", "NAME",
                           CommandLine::tr("front, back, left, right, top, bottom, iso (default) or a saved viewpoint"),
                           options.view, anyText);
    auto* eye = addOption(command, "--eye", "x,y,z", CommandLine::tr("Where the camera is"), options.eye, parsePoint);
    auto* target =
        addOption(command, "--target", "x,y,z", CommandLine::tr("What it looks at"), options.target, parsePoint);
    eye->needs(target)->excludes(view);
    command
        .add_flag("--all-views", options.allViews,
                  CommandLine::tr("Draw each saved viewpoint, to IMAGE with its name added").toStdString())
        ->excludes(view, eye);
    target->needs(eye);
    addOption(command, "--up", "x,y,z", CommandLine::tr("The direction of the picture's top"), options.up, parsePoint)
        ->needs(eye);
    addOption(command, "--fov", "1..120", CommandLine::tr("Vertical field of view in degrees (default with --eye: 45)"),
              options.fieldOfView, numberParser(narrowestFieldOfView, widestFieldOfView));
}

} // namespace

void addRender(CLI::App& program, CommandInput& input) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App& render = addCommand(program, "render", CommandLine::tr("Draw a file into an image"), input);
    addRenderOptions(render, *options);
    render.callback([&input, &render, options] {
        options->isStyleGiven = render.count("--style") > 0;
        runRender(input, *options);
    });
}

} // namespace partscope
