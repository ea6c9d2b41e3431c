#include "app/render_command.h"

#include "app/opened_input.h"
#include "app/output.h"
#include "camera/views.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/image_file.h"
#include "render/render_image.h"
#include "scene/edits.h"
#include "scene/outline.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace partscope {
namespace {

struct Render {
    Q_DECLARE_TR_FUNCTIONS(Render)
};

/// In the order of `StandardView`.
const QStringList standardViews{"front", "back", "left", "right", "top", "bottom", "iso"};

Axis upAxisOf(const OpenedInput& opened) {
    if (opened.camera) {
        return opened.camera->upAxis;
    }
    const QList<ModelEntry>& models = opened.scene.document().models;
    return models.isEmpty() ? Axis::Z : opened.scene.model(models.front().id)->file.up;
}

/// The exact name of a standard view means that view, so that a project cannot change what a script gets.
const Viewpoint* savedViewpoint(const Document& document, const QString& name) {
    const auto found = std::ranges::find(document.viewpoints, name, &Viewpoint::name);
    return found == document.viewpoints.end() || standardViews.contains(name) ? nullptr : &*found;
}

StandardView standardView(const QString& name, const Document& document, const QString& file) {
    const qsizetype index = standardViews.indexOf(name.toLower());
    if (index < 0) {
        QStringList names = standardViews;
        for (const Viewpoint& viewpoint : document.viewpoints) {
            names.append(viewpoint.name);
        }
        throw FileError(file, Render::tr("there is no view named “%1”; choose from: %2").arg(name, names.join(", ")));
    }
    return static_cast<StandardView>(index);
}

Picture pictureOf(const OpenedInput& opened, const RenderOptions& options, const Viewpoint* saved,
                  const QString& file) {
    const Document& document = opened.scene.document();
    Picture picture{
        .scene = std::make_shared<Scene>(saved ? asSeenFrom(document, *saved) : document, opened.scene.library()),
        .camera = saved ? saved->camera : Camera{.upAxis = upAxisOf(opened)},
        .style = options.style,
        .background = options.background};
    picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene));
    Camera& camera = picture.camera;
    camera.fieldOfView = options.fieldOfView.value_or(options.eye ? 45 : camera.fieldOfView);
    if (options.orthographic) {
        camera.projection = Projection::Orthographic;
    }
    if (options.eye) {
        camera = lookingAt(camera, *options.eye, *options.target, options.up.value_or(direction(camera.upAxis)));
    } else if (!saved) {
        camera.orientation = orientationFrom(sideOf(standardView(options.view, document, file)), camera.upAxis);
        const ViewSize size{static_cast<double>(options.size.width()), static_cast<double>(options.size.height())};
        camera = fitted(camera, size, outlineOf(picture.scene->visibleInstances()));
    }
    if (!isValid(camera)) {
        throw FileError(file, Render::tr("--eye and --target must be two different points"));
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

} // namespace

void runRender(const CommandInput& input, const RenderOptions& options) {
    requireImagePath(options.output);
    const OpenedInput opened = openInput(input.file, input.unit, Purpose::Drawing);
    const Document& document = opened.scene.document();
    const QStringList paths =
        options.allViews ? pathsFor(document.viewpoints, options.output) : QStringList{options.output};
    if (paths.isEmpty()) {
        throw FileError(input.file, Render::tr("there are no saved viewpoints"));
    }
    std::ranges::for_each(paths, [&](const QString& path) { requireNotASource(opened.scene, path); });
    const Viewpoint* named = options.eye ? nullptr : savedViewpoint(document, options.view);
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const Picture picture =
            pictureOf(opened, options, options.allViews ? &document.viewpoints[i] : named, input.file);
        writeImage(renderImage(picture, options.size, terminalProgress()), paths[i]);
        if (options.allViews && !input.json) {
            printResult(paths[i]);
        }
    }
    if (input.json) {
        printResult(QJsonObject{{"image", paths.front()},
                                {"images", QJsonArray::fromStringList(paths)},
                                {"width", options.size.width()},
                                {"height", options.size.height()},
                                {"warnings", QJsonArray::fromStringList(opened.warnings)}});
    } else {
        printWarnings(opened.warnings);
    }
}

} // namespace partscope
