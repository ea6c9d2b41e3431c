#include "engine/review.h"

#include "geometry/vectors.h"
#include "io/export/export_parts.h"
#include "io/export_scene.h"
#include "io/open_scene.h"
#include "io/output_file.h"
#include "io/prepare_nominal.h"
#include "scene/pmi/placed_pmi.h"
#include <QRegularExpression>

namespace partscope {

namespace {

std::vector<AnnotatedThread> threadsOf(const Scene& scene) {
    std::vector<AnnotatedThread> threads;
    for (const ModelEntry& entry : scene.document().models) {
        const LoadedModel* model = scene.model(entry.id);
        for (const Annotation& annotation :
             model ? std::span(model->file.pmi.annotations) : std::span<const Annotation>()) {
            if (annotation.kind == Annotation::Kind::Thread) {
                AnnotatedThread& thread = threads.emplace_back(
                    AnnotatedThread{QString::fromStdString(annotation.text).simplified().toStdString()});
                std::ranges::transform(trianglesOf(scene, entry.id, annotation), std::back_inserter(thread.places),
                                       middleOf);
            }
        }
    }
    return threads;
}

std::optional<double> volumeOf(const Instance& instance, const Progress& progress) {
    const std::optional<double> own = instance.body->material(progress.silent()).solidity.volume;
    return own ? std::optional(*own * std::abs(glm::determinant(glm::dmat3(instance.transform)))) : std::nullopt;
}

/// Exporters number the placements of one part.
QString stemOf(QString name) {
    static const QRegularExpression number(R"((?:[\s_.:#-]+\d+|\s*[<(]\d+[>)])$)");
    return name.remove(number);
}

std::vector<const Instance*> surfacesAmong(const Revised& revised, Diagnostics& warnings) {
    const std::vector<const Instance*> all = revised.scene.countedInstances(revised.parts);
    const Surfaces surfaces(placedBodiesOf(all));
    warnings = warnings.empty() ? surfaces.warnings : warnings;
    std::vector<const Instance*> kept(surfaces.numbers.size());
    std::ranges::transform(surfaces.numbers, kept.begin(), [&](std::size_t number) { return all[number]; });
    return kept;
}

std::vector<NamedPart> namedPartsOf(const Scene& scene, std::span<const Instance* const> instances) {
    std::vector<NamedPart> parts;
    for (const Instance* instance : instances) {
        parts.push_back({instance->placed(), scene.nameOf(instance->part).toStdString()});
    }
    return parts;
}

void addPlaced(Mending& all, const Mending& own, const glm::dmat4& transform) {
    all.weldedVertices += own.weldedVertices;
    all.duplicates += own.duplicates;
    all.slivers += own.slivers;
    all.filledHoles += own.filledHoles;
    for (const auto list : {&Mending::turned, &Mending::added}) {
        for (const auto& [a, b, c] : own.*list) {
            (all.*list).push_back({movedBy(transform, a), movedBy(transform, b), movedBy(transform, c)});
        }
    }
}

} // namespace

HolesResult holesIn(const Scene& scene, const Progress& progress) {
    return analyseHoles(Surfaces(placedBodiesOf(scene.countedInstances())), threadsOf(scene), progress);
}

MassResult massIn(const Scene& scene, const Selection& selection, const std::optional<double>& density,
                  const Progress& progress) {
    const std::vector<const Instance*> instances = scene.countedInstances(selection);
    std::vector<double> densities;
    for (const Instance* instance : instances) {
        if (const std::optional<double> own = density ? density : scene.densityOf(instance->part)) {
            densities.push_back(*own);
        }
    }
    const bool isWhole = densities.size() == instances.size();
    MassResult result =
        analyseMass(placedBodiesOf(instances), isWhole ? std::span(densities) : std::span<double>(), progress);
    result.allowance = scene.document().allowance;
    if (!isWhole && !densities.empty()) {
        result.warnings.push_back(
            Diagnostic("some_without_density", "Some parts have no material, so there is no mass."));
    }
    return result;
}

PartsList partsListOf(const Scene& scene, const std::optional<double>& density, const Progress& progress) {
    PartsList list;
    // A file may have one mesh for all placements of a part, or a copy for each.
    using Figures = std::array<QString, 3>;
    std::map<std::pair<const Body*, Figures>, std::size_t> byBody;
    std::map<std::tuple<QString, std::size_t, Figures>, std::size_t> byName;
    const std::vector<const Instance*> instances = scene.countedInstances();
    for (std::size_t done = 0; const Instance* instance : instances) {
        progress.share(done++, instances.size()).report(0);
        const Body& body = *instance->body;
        const glm::dmat3 linear(instance->transform);
        const ListedPart own{scene.nameOf(instance->part),
                             {},
                             volumeOf(*instance, progress),
                             density ? density : scene.densityOf(instance->part),
                             body.bounds.size() *
                                 glm::dvec3(glm::length(linear[0]), glm::length(linear[1]), glm::length(linear[2]))};
        const auto digits = [](double value) { return QString::number(value, 'g', 5); };
        // A mirror image is another part.
        const Figures figures{digits(own.volume.value_or(0)), digits(body.area * glm::determinant(linear)),
                              digits(own.density.value_or(0))};
        const std::tuple name(stemOf(own.name),
                              body.mesh.cad ? body.mesh.cad->faces.size() : body.mesh.triangles.size(), figures);
        const auto known = byName.find(name);
        const std::size_t row =
            byBody.try_emplace({&body, figures}, known == byName.end() ? list.rows.size() : known->second)
                .first->second;
        byName.try_emplace(name, row);
        if (row == list.rows.size()) {
            list.rows.push_back(own);
        }
        ListedPart& listed = list.rows[row];
        listed.name = listed.name == own.name ? own.name : stemOf(listed.name);
        listed.parts.push_back(instance->part);
    }
    return list;
}

ClashList clashesIn(const Scene& scene, double gap, const Progress& progress) {
    const std::vector<const Instance*> instances = scene.countedInstances();
    const std::vector<PlacedBody> bodies = placedBodiesOf(instances);
    ClashList list{.parts = partsOf(instances), .gap = gap, .warnings = Surfaces(bodies).warnings};
    list.clashes = clashesAmong(bodies, gap, progress);
    QHash<QString, int> counts;
    for (const PartRef& part : list.parts) {
        ++counts[scene.nameOf(part)];
    }
    QHash<QString, int> seen;
    for (const PartRef& part : list.parts) {
        const QString name = scene.nameOf(part);
        list.names.append(counts[name] > 1 ? name + " #" + QString::number(++seen[name]) : name);
    }
    return list;
}

ChangeList changesIn(const Revised& earlier, const Revised& later, const std::optional<double>& density, Skins skins,
                     const Progress& progress) {
    ChangeList list;
    const std::vector<const Instance*> before = surfacesAmong(earlier, list.warnings);
    const std::vector<const Instance*> after = surfacesAmong(later, list.warnings);
    list.isAssembly = before.size() + after.size() > 2;
    const NominalMaker makeNominal = [&](std::span<const PlacedBody> parts) {
        return prepareNominal(parts, progress.silent());
    };
    list.changes = changesBetween(namedPartsOf(earlier.scene, before), namedPartsOf(later.scene, after), makeNominal,
                                  skins, progress);
    if (!list.changes.added) {
        list.warnings.push_back(
            Diagnostic("change_without_volume", "A part that changed is not closed, so there are no volumes."));
        return list;
    }
    std::vector<std::optional<double>> densities(before.size());
    std::ranges::transform(before, densities.begin(), [&](const Instance* instance) {
        return density ? density : earlier.scene.densityOf(instance->part);
    });
    list.massGained = 0;
    const auto add = [&](const Instance* instance, const std::optional<double>& own, double sign) {
        const std::optional<double> volume = volumeOf(*instance, progress);
        list.massGained = list.massGained && own && volume
                              ? std::optional(*list.massGained + sign * *own * *volume / 1000)
                              : std::nullopt;
    };
    for (std::size_t is = 0; is < after.size(); ++is) {
        const std::optional<std::size_t> was = list.changes.partners[is];
        const PartRef& part = after[is]->part;
        const bool hasOwn = later.scene.document().densities.value(part.model).contains(later.scene.keyOf(part));
        std::optional<double> own = density ? density : later.scene.densityOf(part);
        if (was) {
            own = (hasOwn || !densities[*was]) ? own : densities[*was];
            densities[*was] = densities[*was] ? densities[*was] : own;
        }
        add(after[is], own ? own : earlier.scene.document().density, 1);
    }
    for (std::size_t was = 0; was < before.size(); ++was) {
        add(before[was], densities[was] ? densities[was] : later.scene.document().density, -1);
    }
    // Two meshes of one shape differ a little in volume.
    if (list.massGained && list.changes.list.empty() && later.scene.document().densities.isEmpty()) {
        list.massGained = 0;
    }
    return list;
}

RepairResult repairInto(const QString& path, const Scene& scene, const Selection& selection, Axis up,
                        const Progress& progress) {
    requireNotASource(scene, path);
    requireWritable(path);
    Diagnostics warnings;
    const std::vector<const Instance*> instances = surfacesAmong({scene, selection}, warnings);
    std::map<const Body*, RepairedMesh> meshes;
    std::vector<ExportedPart> parts;
    RepairResult result;
    for (const Instance* instance : instances) {
        if (!meshes.contains(instance->body)) {
            meshes[instance->body] =
                repaired(*instance->body, progress.step(0, 0.6).share(parts.size(), instances.size()));
        }
        const RepairedMesh& own = meshes[instance->body];
        addPlaced(result.mending, own.mending, instance->transform);
        parts.push_back({scene.nameOf(instance->part), &own.mesh, instance->transform});
    }
    std::ranges::copy(exportParts(parts, path, up, progress.step(0.6, 0.7)), std::back_inserter(warnings));
    const OpenedScene written = openScene(path, Unit::Millimetre, Purpose::Measuring, progress.step(0.7, 0.8));
    result.left =
        analyseHealth(Surfaces(placedBodiesOf(Scene(written.project.document, written.library).countedInstances())),
                      progress.step(0.8, 1));
    result.left.ofBody.clear();
    result.left.warnings = warnings;
    return result;
}

} // namespace partscope
