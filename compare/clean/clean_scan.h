#pragma once

#include "compare/clean/cleaning.h"
#include "compare/clean/sharp_edges.h"
#include "compare/deviation/actual_samples.h"
#include "compare/surface_point.h"

namespace partscope {

/// What cleaning found out about a scan.
struct ScanQuality {
    enum class Kind {
        /// From a scanner: it is cleaned.
        Dense,
        /// As from a measuring machine: its points are used as they are.
        Sparse,
        /// CAD or a coarse mesh: its surface is used as it is.
        Model,
    };

    Kind kind = Kind::Dense;
    double spacing = 0;
    /// These three are zero unless it is dense.
    double noise = 0;
    double edgeStrip = 0;
    std::size_t strays = 0;
    /// Whether it is sheet that was scanned from one side.
    bool oneSided = false;
};

/// The part's surface as far as a scan shows it. Verdicts rest on this, and never on the scan's own points.
struct CleanScan {
    ScanQuality quality;
    /// Sorted by their triangles.
    std::vector<SurfacePoint> points;
    SharpEdges edges;
    /// Of a dense scan: whether each of its points counts and is clear of the edges.
    std::vector<bool> onFace;
    /// Whether it ends so far inside a sheet's rim that it does not show where the sheet ends.
    bool missesARim = false;

    [[nodiscard]] std::span<const SurfacePoint> pointsOn(const NominalTriangle& triangle) const;
    /// The least distance that a point may truly have is its own, and the greatest is that plus this.
    [[nodiscard]] double slackOf(const SurfacePoint& point) const {
        return point.kind == SurfacePoint::Kind::Trim ? quality.spacing : 0;
    }
};

/// `between` is null, or has the points between the scan's vertices.
CleanScan cleanScanOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                      const ActualSamples* between, const Cleaning& cleaning, const Progress& progress = {});

} // namespace partscope
