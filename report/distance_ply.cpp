#include "report/distance_ply.h"

#include "io/file_error.h"
#include "io/output_file.h"

namespace partscope {
namespace {

void write(const Measurement& measured, const ColourScale& scale, OutputFile& out, const Progress& progress) {
    const Scan& scan = measured.scan;
    std::size_t faces = 0;
    for (const PlacedBody& part : scan.parts()) {
        faces += part.body->mesh.triangles.size();
    }
    // Floats, which more programs read, keep a micrometre this near to the origin.
    const Box& bounds = measured.nominal->bounds();
    const bool doubles = std::max(glm::length(bounds.min), glm::length(bounds.max)) > 8000;
    out << "ply\nformat binary_little_endian 1.0\ncomment Partscope, millimetres\nelement vertex " << scan.size()
        << "\n";
    for (const char* axis : {"x", "y", "z"}) {
        out << (doubles ? "property double " : "property float ") << axis << "\n";
    }
    // CloudCompare takes a property named scalar_… as a field, and MeshLab the one named quality.
    out << "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty float scalar_distance\nproperty "
           "float quality\n";
    if (faces > 0) {
        out << "element face " << faces << "\nproperty list uchar int vertex_indices\n";
    }
    out << "end_header\n";
    for (std::size_t i = 0; i < scan.size(); ++i) {
        if (i % (1 << 16) == 0) {
            progress.report(static_cast<double>(i) / static_cast<double>(scan.size()));
        }
        if (const glm::dvec3 point = scan.pointAt(i); doubles) {
            out.put(point.x, point.y, point.z);
        } else {
            out.put(static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z));
        }
        const float distance = measured.deviation.distances[i];
        const Colour colour = std::isnan(distance) ? noValueColour : scale.colourOf(distance);
        out.put(colour.red, colour.green, colour.blue, distance, distance);
    }
    for (std::size_t number = 0; number < scan.parts().size(); ++number) {
        const PlacedBody& part = scan.parts()[number];
        const auto first = static_cast<std::uint32_t>(scan.firstOf(number));
        const bool mirrored = glm::determinant(part.transform) < 0;
        for (const auto& [a, b, c] : part.body->mesh.triangles) {
            out.put(std::uint8_t{3}, first + a, first + (mirrored ? c : b), first + (mirrored ? b : c));
        }
    }
}

} // namespace

void writeDistancePly(const Measurement& measured, const ColourScale& scale, const QString& path,
                      const Progress& progress) {
    namingFile(path, [&] {
        OutputFile out(path);
        write(measured, scale, out, progress);
        out.commit();
    });
}

} // namespace partscope
