#pragma once

#include "app/command.h"
#include "features/fit/primitive.h"

namespace partscope {

/// Counts the defects of a file's surfaces; the check fails if there is any.
ExitStatus runHealth(const CommandInput& input);

/// Cuts a file with a plane, and draws the outline into `output` unless that is empty.
void runSection(const CommandInput& input, const glm::dvec3& point, const glm::dvec3& normal, const QString& output);

/// Fits a shape to all of a file's points, or to the face at `near`.
void runFit(const CommandInput& input, Primitive::Kind kind, const std::optional<glm::dvec3>& near);

/// Says what is at one or two points, and for two how they lie to each other.
void runMeasure(const CommandInput& input, const std::vector<glm::dvec3>& points);

/// Lists the cylindrical holes.
void runHoles(const CommandInput& input);

/// Finds the thinnest wall; the check fails if it is thinner than `least`.
ExitStatus runThickness(const CommandInput& input, std::optional<double> least);

} // namespace partscope
