#pragma once

#include "io/read/face_list.h"
#include "io/read/ply/ply_header.h"
#include "io/read/point_records.h"
#include "scene/model.h"

namespace partscope {

/// Turns the records of a PLY file's elements into a model.
class PlyContent {
public:
    explicit PlyContent(const PlyHeader& header);

    /// Takes one record as its numbers, each list with its length in front. Returns whether none were left over.
    bool addRecord(const PlyElement& element, std::span<const double> numbers);
    /// Reads a whole binary element at once if it has one of the usual plain forms, and returns its size in bytes.
    std::optional<std::uint64_t> addPlainElement(const PlyElement& element, const InputFile& file, std::uint64_t offset,
                                                 const Progress& progress);

    Model take(const QString& path, const Progress& progress);

private:
    struct FaceProperties {
        std::optional<std::size_t> corners;
        std::optional<std::size_t> uvs;
        std::optional<std::size_t> textureNumber;
        std::array<std::optional<std::size_t>, 4> colour;
    };

    void addFace();
    void addStrips();
    void addMaterials(Mesh& mesh, std::vector<Material> textures);

    const PlyHeader& header_;
    const PlyElement& vertexElement_;
    const PlyElement* faceElement_;
    FaceProperties faceProperties_;
    PointList vertices_;
    FaceList faces_;
    std::vector<glm::vec2> cornerUvs_;
    /// These two are empty or have an entry for each triangle.
    ColourList faceColours_;
    std::vector<std::uint32_t> textureNumbers_;

    // The record being taken, kept here so that none allocates.
    std::vector<std::span<const double>> values_;
    std::vector<double> row_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::uint32_t> uvCorners_;
};

} // namespace partscope
