#include "metrology/checks/whole_surface.h"

#include "geometry/sampling.h"
#include "metrology/concerns.h"

namespace partscope {

void restOnWholeSurface(Evaluation& evaluation, double factor) {
    const Measurement& measured = evaluation.part.measured;
    if (!measured.largest()) {
        throw Refusal(Diagnostic("all_left_out", "No point is within the limits."));
    }
    if (!measured.masked.empty()) {
        evaluation.doubt = maskingWarning();
    } else if (measured.covered < evaluation.part.plan.coverage) {
        evaluation.doubt =
            Diagnostic("surface_barely_covered", "The points cover only %1% of the surface, and %2% is needed.")
                .with(std::floor(100 * measured.covered))
                .with(std::round(100 * evaluation.part.plan.coverage));
    } else if (measured.clean.missesARim && evaluation.part.plan.coverage >= Plan().coverage) {
        evaluation.doubt = Diagnostic(
            "rim_missed", "The scan ends far inside an edge of the sheet: it missed that edge, or the part is short.");
    }
    std::vector<double> errors;
    for (const SurfacePoint& point : evenSampleOf(measured.clean.points, 1000)) {
        errors.push_back(point.error);
    }
    std::ranges::sort(errors);
    evaluation.noise = factor * errors[errors.size() * 9 / 10] *
                       std::sqrt(2 * std::log(static_cast<double>(measured.clean.points.size()) + 4));
    // Averaging takes about a tenth off a bump, and a sparse scan may miss more.
    evaluation.uncertainty =
        evaluation.noise +
        (measured.clean.quality.kind == ScanQuality::Kind::Model ? 0 : 0.1 * factor * std::abs(*measured.largest()));
}

} // namespace partscope
