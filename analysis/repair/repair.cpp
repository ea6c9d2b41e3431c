#include "analysis/repair/repair.h"

#include "analysis/repair/patches.h"
#include "geometry/shells.h"
#include <map>

namespace partscope {

namespace {

constexpr double widestCrack = 1e-4;
constexpr int mostSliverRounds = 12;

class Mender {
public:
    Mender(Mesh mesh, const Progress& progress) : progress_(progress) {
        mesh.cad.reset();
        take(std::move(mesh));
    }

    RepairedMesh mended() {
        const std::array steps{&Mender::closeCracks, &Mender::dropDuplicates, &Mender::turnFlipped,
                               &Mender::fillHoles,   &Mender::dropSlivers,    &Mender::turnShellsOutward};
        for (std::size_t step = 0; step < steps.size() && !body_->mesh.isCloud(); ++step) {
            progress_.share(step, steps.size()).report(0);
            (this->*steps[step])();
        }
        return {body_->mesh, mending_};
    }

private:
    void take(Mesh mesh) {
        body_.emplace(prepareBody(std::move(mesh), Purpose::Measuring, progress_.silent()));
        health_ = connectivityOf(*body_, progress_.silent());
    }

    [[nodiscard]] const Topology& topology() const { return body_->topology(); }

    static Mesh without(Mesh mesh, const std::vector<bool>& dropped) {
        const auto sift = [&](auto& list) {
            std::erase_if(list, [&, first = list.data()](const auto& item) { return dropped[&item - first]; });
        };
        sift(mesh.triangles);
        sift(mesh.materialOfTriangle);
        return mesh;
    }

    [[nodiscard]] Corners cornersOf(const Triangle& triangle) const {
        const auto [a, b, c] = body_->mesh.cornersOf(triangle);
        return {body_->mesh.origin + a, body_->mesh.origin + b, body_->mesh.origin + c};
    }

    void closeCracks() {
        const std::vector<glm::vec3>& positions = body_->mesh.positions;
        // By joint on a rim: how far it may move, which is well short of its neighbours.
        std::map<std::uint32_t, double> reaches;
        for (const Health::Edge& edge : health_.boundaryEdges) {
            for (const std::uint32_t joint : edge) {
                double& reach = reaches.try_emplace(joint, widestCrack * body_->bounds.diagonal()).first->second;
                reach = std::min(reach, 0.3 * glm::distance(positions[edge[0]], positions[edge[1]]));
            }
        }
        const std::vector<std::pair<std::uint32_t, double>> loose(reaches.begin(), reaches.end());
        const Bvh index(loose.size(), [&](std::uint32_t i) {
            return Box{positions[loose[i].first], positions[loose[i].first]};
        });
        std::map<std::uint32_t, std::uint32_t> targets;
        for (const auto& [joint, reach] : loose) {
            index.around(positions[joint], reach * reach, [&, own = joint, most = reach](std::uint32_t i) {
                const auto [other, theirs] = loose[i];
                if (other > own && !targets.contains(own) &&
                    glm::distance(positions[own], positions[other]) <= std::min(most, theirs)) {
                    targets.try_emplace(other, own);
                }
            });
        }
        if (!targets.empty()) {
            Mesh mesh = body_->mesh;
            for (std::uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
                const auto target = targets.find(topology().jointOf(vertex));
                mesh.positions[vertex] = positions[target == targets.end() ? vertex : target->second];
            }
            mending_.weldedVertices = targets.size();
            take(std::move(mesh));
        }
    }

    void dropDuplicates() {
        std::vector<bool> dropped(body_->mesh.triangles.size());
        for (const std::uint32_t triangle : health_.duplicateTriangles) {
            dropped[triangle] = true;
            // In a solid, two that face each other are a wall between bodies that touch, and both go.
            const auto [a, b, c] = topology().jointsOf(triangle);
            for (const std::uint32_t twin :
                 body_->solidity.volume ? topology().trianglesAt(a) : std::span<const std::uint32_t>()) {
                dropped[twin] = dropped[twin] || topology().jointsFrom(a, twin) == Triangle{a, c, b};
            }
        }
        mending_.duplicates = std::ranges::count(dropped, true);
        for (const std::uint32_t triangle : health_.degenerateTriangles) {
            if (isCollapsed(topology().jointsOf(triangle))) {
                dropped[triangle] = true;
                ++mending_.slivers;
            }
        }
        if (!mending_.isEmpty()) {
            take(without(body_->mesh, dropped));
        }
    }

    void turn(const std::vector<std::uint32_t>& triangles) {
        if (triangles.empty()) {
            return;
        }
        Mesh mesh = body_->mesh;
        mesh.normals.clear();
        for (const std::uint32_t triangle : triangles) {
            std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
            if (triangle < isTurned_.size()) {
                isTurned_[triangle] = !isTurned_[triangle];
            }
        }
        take(std::move(mesh));
    }

    void turnFlipped() {
        isTurned_.resize(body_->mesh.triangles.size());
        turn(std::vector(health_.flippedTriangles));
    }

    void fillHoles() {
        std::vector<std::vector<Triangle>> patches =
            health_.boundaryEdges.empty() ? decltype(patches)() : patchesFor(*body_, health_, progress_.silent());
        const auto patched = [&] {
            Mesh mesh = body_->mesh;
            mesh.normals.clear();
            for (const std::vector<Triangle>& patch : patches) {
                mesh.triangles.insert(mesh.triangles.end(), patch.begin(), patch.end());
            }
            mesh.materialOfTriangle.resize(mesh.materialOfTriangle.empty() ? 0 : mesh.triangles.size());
            return mesh;
        };
        if (patches.empty()) {
            return;
        }
        const std::vector<std::uint32_t> crossing =
            healthOf(prepareBody(patched(), Purpose::Measuring, progress_.silent()), progress_.silent())
                .crossingTriangles;
        std::size_t first = body_->mesh.triangles.size();
        for (std::vector<Triangle>& patch : patches) {
            const auto hit = std::ranges::lower_bound(crossing, std::exchange(first, first + patch.size()));
            if (hit != crossing.end() && *hit < first) {
                patch.clear();
            }
            mending_.filledHoles += patch.empty() ? 0 : 1;
            std::ranges::transform(patch, std::back_inserter(mending_.added),
                                   [&](const Triangle& triangle) { return cornersOf(triangle); });
        }
        take(patched());
    }

    /// A sliver's middle corner lies on its long side, so the triangle beyond that side is split there instead.
    bool splitNeighbourOf(std::uint32_t sliver, Mesh& mesh, std::vector<bool>& isBusy) const {
        const Triangle joints = topology().jointsOf(sliver);
        const int side = std::ranges::max({0, 1, 2}, {}, [&](int i) {
            return glm::distance(mesh.positions[joints[i]], mesh.positions[joints[(i + 1) % 3]]);
        });
        const std::uint32_t other = topology().across(sliver, side);
        if (other == Topology::none) {
            return false;
        }
        const auto [from, to, middle] = topology().jointsFrom(joints[side], sliver);
        const std::uint32_t far = topology().jointsFrom(from, other)[1];
        const bool isJoined = std::ranges::any_of(topology().trianglesAt(middle), [&](std::uint32_t triangle) {
            return std::ranges::count(topology().jointsOf(triangle), far) > 0;
        });
        if (isJoined || isBusy[sliver] || isBusy[other]) {
            return false;
        }
        isBusy[sliver] = isBusy[other] = true;
        mesh.triangles[sliver] = {from, far, middle};
        mesh.triangles[other] = {far, to, middle};
        if (!mesh.materialOfTriangle.empty()) {
            mesh.materialOfTriangle[sliver] = mesh.materialOfTriangle[other];
        }
        return true;
    }

    void dropSlivers() {
        const std::size_t before = health_.degenerateTriangles.size();
        for (int round = 0; round < mostSliverRounds && !health_.degenerateTriangles.empty(); ++round) {
            Mesh mesh = body_->mesh;
            mesh.normals.clear();
            std::vector<bool> isBusy(mesh.triangles.size());
            if (std::ranges::count_if(health_.degenerateTriangles, [&](std::uint32_t sliver) {
                    return splitNeighbourOf(sliver, mesh, isBusy);
                }) == 0) {
                break;
            }
            take(std::move(mesh));
        }
        mending_.slivers += before - std::min(before, health_.degenerateTriangles.size());
    }

    void turnShellsOutward() {
        if (body_->solidity.volume) {
            const Shells shells = shellsOf(body_->mesh, topology(), progress_.silent());
            std::vector<std::uint32_t> inward;
            for (std::uint32_t triangle = 0; triangle < body_->mesh.triangles.size(); ++triangle) {
                if (shells.at(topology().jointsOf(triangle)[0]).insideOut) {
                    inward.push_back(triangle);
                }
            }
            turn(inward);
        }
        for (std::size_t triangle = 0; triangle < isTurned_.size(); ++triangle) {
            if (isTurned_[triangle]) {
                mending_.turned.push_back(cornersOf(body_->mesh.triangles[triangle]));
            }
        }
    }

    const Progress& progress_;
    std::optional<Body> body_;
    Health health_;
    /// For each triangle that is no patch.
    std::vector<bool> isTurned_;
    Mending mending_;
};

} // namespace

RepairedMesh repaired(const Body& body, const Progress& progress) {
    return body.mesh.isCloud() ? RepairedMesh{body.mesh} : Mender(body.mesh, progress).mended();
}

} // namespace partscope
