#pragma once

#include "app/command.h"
#include "scene/scene.h"

namespace partscope {

/// A model or a project that a command works on.
struct OpenedInput {
    Scene scene;
    /// A project's, as it was saved.
    std::optional<Camera> camera;
    /// All that was skipped or repaired while the models were read, or is left out.
    Diagnostics warnings;

    /// That of the project's view, or else of the first model.
    [[nodiscard]] Axis upAxis() const;
    [[nodiscard]] std::vector<PlacedBody> countedParts() const { return placedBodiesOf(scene.countedInstances()); }
};

/// `openScene`, with its progress on the terminal.
OpenedInput openInput(const CommandInput& input, Purpose purpose = Purpose::Measuring);

} // namespace partscope
