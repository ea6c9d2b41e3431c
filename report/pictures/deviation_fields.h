#pragma once

#include "engine/inspection.h"
#include "render/colour_map.h"

namespace partscope {

/// The actual's parts with their deviations, left-out points grey.
std::shared_ptr<const DrawnFields> actualFieldsOf(const Inspection& inspection, Purpose purpose,
                                                  const Progress& progress = {});

/// The nominal's parts with the deviation over them, grey where the scan missed them.
std::shared_ptr<const DrawnFields> nominalFieldsOf(const Inspection& inspection, Purpose purpose,
                                                   const Progress& progress = {});

/// The nominal's parts with one check's deviation in its own frame, green within its zone. The result must have
/// evidence.
ColourMap checkColoursOf(const Inspection& inspection, const CheckResult& result, Unit unit,
                         const Progress& progress = {});

} // namespace partscope
