#include "geometry/parallel.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/flat_model.h"
#include "io/read/parse/large_vector.h"
#include "io/read/parse/scalar.h"
#include "io/read/readers.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

constexpr std::size_t stlHeaderSize = 84;
constexpr std::size_t stlRecordSize = 50;
constexpr std::size_t firstCorner = 12;
constexpr std::size_t recordsPerRead = 2048;

Mesh readSoup(const InputFile& file, std::size_t count, const Progress& progress) {
    Mesh mesh;
    resizeLarge(mesh.positions, 3 * count);
    resizeLarge(mesh.triangles, count);
    forEachBlock(count, recordsPerRead, progress, [&](std::size_t begin, std::size_t end) {
        const std::string bytes = file.readUpTo(stlHeaderSize + begin * stlRecordSize, (end - begin) * stlRecordSize);
        for (std::size_t triangle = begin; triangle < end; ++triangle) {
            const char* corner = bytes.data() + (triangle - begin) * stlRecordSize + firstCorner;
            const auto first = static_cast<std::uint32_t>(3 * triangle);
            for (std::uint32_t vertex = first; vertex < first + 3; ++vertex, corner += 12) {
                mesh.positions[vertex] = {load<float>(corner), load<float>(corner + 4), load<float>(corner + 8)};
            }
            mesh.triangles[triangle] = {first, first + 1, first + 2};
        }
    });
    return mesh;
}

/// A copy that was cut off may keep its length, and end in zeros. Returns how many triangles that has spoilt.
std::size_t dropZeroedEnd(Mesh& soup) {
    const std::vector<glm::vec3>& corners = soup.positions;
    const auto last =
        std::find_if(corners.rbegin(), corners.rend(), [](const glm::vec3& at) { return at != glm::vec3(0); });
    const std::size_t all = soup.triangles.size();
    std::size_t kept = (static_cast<std::size_t>(corners.rend() - last) + 2) / 3;
    if (kept == all || kept == 0) {
        return 0;
    }
    // The zeros may begin within a triangle, which then has a corner that no other has.
    const auto before = std::span(corners).first(3 * kept - 3);
    if (const glm::vec3 corner = corners[3 * kept - 1];
        corner.z == 0 && std::ranges::find(before, corner) == before.end()) {
        --kept;
    }
    soup.triangles.resize(kept);
    soup.positions.resize(3 * kept);
    return all - kept;
}

} // namespace

Model readBinaryStl(const InputFile& file, const Progress& progress) {
    std::array<char, stlHeaderSize> header{};
    file.read(0, header);
    std::uint64_t count = load<std::uint32_t>(&header[80]);
    Diagnostics warnings;
    // Programs that write as they go may never return to fill in the count.
    if (count == 0 && (file.size() - stlHeaderSize) % stlRecordSize == 0) {
        count = (file.size() - stlHeaderSize) / stlRecordSize;
        warnings.push_back(Diagnostic("no_triangle_count",
                                      "The file does not state its number of triangles; all that it holds were read."));
    }
    if (file.size() < stlHeaderSize + count * stlRecordSize) {
        throw FileError(
            Diagnostic("triangle_count_differs",
                       "The file is cut short or is not an STL file: it declares %1 triangles and holds %2.")
                .with(count)
                .with((file.size() - stlHeaderSize) / stlRecordSize));
    }
    limits::checkTriangles(count);
    const std::uint64_t end = stlHeaderSize + count * stlRecordSize;
    if (file.size() - end >= stlRecordSize && file.hasDataAfter(end)) {
        warnings.push_back(problems::extraData());
    }
    Mesh soup = readSoup(file, count, progress);
    warnOf(warnings,
           Diagnostic("ends_in_zeros", "The file ends in zeros, as a copy that was cut off does. Triangles lost: %1."),
           dropZeroedEnd(soup));
    Model model = flatModel(std::move(soup));
    model.warnings = warnings;
    return model;
}

} // namespace partscope
