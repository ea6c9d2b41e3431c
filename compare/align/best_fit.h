#pragma once

#include "compare/align/alignment.h"
#include "compare/nominal.h"
#include "compare/scan.h"

namespace partscope {

/// Finds the pose wherever the scan lies, and gives the same answer each time. Of poses that fit equally well, it takes
/// the one that moves the scan least. The nominal must not be empty.
Alignment bestFit(const Nominal& nominal, const Scan& scan, const Progress& progress = {});

/// Fits only the points that lie on `faces` of the nominal. The scan must be roughly in place already, and stays as it
/// is in any direction that the faces leave free. On CAD, the triangles must be whole faces.
Alignment bestFitOn(std::span<const NominalTriangle> faces, const Nominal& nominal, const Scan& scan,
                    const Progress& progress = {});

} // namespace partscope
