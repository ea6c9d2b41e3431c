#include "io/prepare_nominal.h"

#include "geometry/extent.h"
#include "io/file_error.h"
#include "io/import/import_model.h"

#include <algorithm>

namespace partscope {
namespace {

bool hasFreeformFace(const Mesh& mesh) {
    return mesh.cad && std::ranges::count(mesh.cad->faces, CadFace::Kind::Freeform, &CadFace::kind) > 0;
}

bool haveSameFaces(const CadShape& first, const CadShape& second) {
    return std::ranges::equal(first.faces, second.faces, [](const CadFace& a, const CadFace& b) {
        return a.kind == b.kind && (a.triangleCount == 0) == (b.triangleCount == 0);
    });
}

/// Null if the worker cannot make one.
std::shared_ptr<const Body> finerBody(const Body& body, double scale, const Progress& progress) {
    // A triangle's middle is further off than its sides. On large parts, the number of triangles sets the limit.
    const double deflection = std::max(0.7 * Nominal::wantedAccuracy / scale, 2e-6 * body.bounds.diagonal());
    try {
        Mesh mesh = importFiner(*body.mesh.cad, deflection, progress);
        if (mesh.cad && haveSameFaces(*mesh.cad, *body.mesh.cad)) {
            return std::make_shared<const Body>(prepareBody(std::move(mesh), Purpose::Measuring, progress.silent()));
        }
        return nullptr;
    } catch (const FileError&) {
        return nullptr;
    }
}

} // namespace

std::shared_ptr<const Nominal> prepareNominal(std::span<const PlacedBody> parts, const Progress& progress) {
    std::map<const Body*, double> scales;
    for (const PlacedBody& part : parts) {
        if (hasFreeformFace(part.body->mesh)) {
            scales[part.body] = std::max(scales[part.body], largestScale(glm::dmat3(part.transform)));
        }
    }
    FinerBodies finer;
    double done = 0;
    for (const auto& [body, scale] : scales) {
        const double share = 0.8 / static_cast<double>(scales.size());
        if (auto made = finerBody(*body, scale, progress.step(done, done + share))) {
            finer[body] = std::move(made);
        }
        done += share;
    }
    return std::make_shared<const Nominal>(parts, progress.step(done, 1), std::move(finer));
}

} // namespace partscope
