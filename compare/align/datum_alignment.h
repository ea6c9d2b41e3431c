#pragma once

#include "compare/align/alignment.h"
#include "compare/nominal.h"
#include "compare/scan.h"

namespace partscope {

/// Triangles of the nominal that make one plane, one cylinder (which stands for its axis) or one sphere (its centre).
/// On CAD they must be whole faces.
using DatumFaces = std::vector<NominalTriangle>;

/// Fits the scan's points on each datum in turn, moving the scan only in the ways that the earlier ones left free. So
/// three planes act as plane, line and point, and lock three, two and one of the six freedoms. The size of a cylinder
/// or a sphere plays no part. The scan must be roughly in place; the result is ambiguous if a freedom is left over.
Alignment alignByDatums(std::span<const DatumFaces> datums, const Nominal& nominal, const Scan& scan,
                        const Progress& progress = {});

} // namespace partscope
