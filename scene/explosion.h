#pragma once

#include "scene/scene.h"

namespace partscope {

/// How the visible parts of a scene come apart.
class Explosion {
public:
    /// Each part leaves by a way that the parts around it leave free, after those that hold it.
    explicit Explosion(const Scene& scene, const Progress& progress = {});

    /// For each of the scene's instances. Subassemblies part first, and open from an `amount` of one half on.
    [[nodiscard]] std::vector<glm::dvec3> shiftsAt(double amount) const;

private:
    std::vector<glm::dvec3> outer_;
    std::vector<glm::dvec3> inner_;
};

/// The scene as the staging shows it.
Scene stagedAs(const Scene& scene, const Staging& staging, const Progress& progress = {});

} // namespace partscope
