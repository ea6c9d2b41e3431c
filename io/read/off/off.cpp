// Geomview's Object File Format, as text.
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/material_table.h"
#include "io/read/colour_list.h"
#include "io/read/face_list.h"
#include "io/read/flat_model.h"
#include "io/read/origin.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/readers.h"

#include <QRegularExpression>

#include <cmath>

namespace partscope {
namespace {

struct OffKeyword {
    bool uvs = false;
    bool colours = false;
    bool normals = false;
    TextStart end;
};

/// The keyword is optional.
OffKeyword keywordOf(const InputFile& file) {
    const QString head = QString::fromLatin1(QByteArray::fromStdString(textHead(file, 1 << 13)));
    const auto match =
        QRegularExpression(R"((?m)^(?:\xef\xbb\xbf)?[ \t]*(ST)?(C)?(N)?(4?n?)(?i:OFF)(\s+BINARY)?)").match(head);
    if (!match.hasMatch()) {
        return {};
    }
    if (match.capturedLength(4) + match.capturedLength(5) > 0) {
        throw problems::unsupported(match.captured().simplified());
    }
    return {.uvs = match.capturedLength(1) > 0,
            .colours = match.capturedLength(2) > 0,
            .normals = match.capturedLength(3) > 0,
            .end = {static_cast<std::uint64_t>(match.capturedEnd()),
                    static_cast<std::uint64_t>(head.left(match.capturedEnd()).count('\n'))}};
}

bool isWholeBelow(double value, std::size_t limit) {
    return value >= 0 && value < static_cast<double>(limit) && value == std::floor(value);
}

/// One number alone is a place in a colour map that the file does not hold.
std::optional<glm::vec4> colourIn(std::span<const double> numbers) {
    if (numbers.size() < 3) {
        return std::nullopt;
    }
    return glm::vec4(numbers[0], numbers[1], numbers[2], numbers.size() > 3 ? numbers[3] : NAN);
}

class OffContent {
public:
    explicit OffContent(const OffKeyword& keyword) : keyword_(keyword) {}

    void add(std::span<const double> row) {
        if (!counted_) {
            takeCounts(row);
        } else if (positions_.size() < vertexCount_) {
            addVertex(row);
        } else if (facesLeft_ > 0) {
            addFace(row);
        } else {
            extraData_ = true;
        }
    }

    Model take(const Progress& progress) {
        if (!counted_ || positions_.size() < vertexCount_ || facesLeft_ > 0) {
            throw problems::cutShort();
        }
        recutConcaveFaces(faces_, positions_, progress);
        Mesh mesh{.triangles = std::move(faces_.triangles)};
        appendPrecisePositions(mesh, positions_);
        if (!vertexColours_.empty()) {
            vertexColours_.padTo(positions_.size());
            mesh.colours = vertexColours_.take();
        }
        addMaterials(mesh);
        Model model = flatModel(std::move(mesh));
        warnOf(model.warnings, problems::shortFaces(), faces_.shortFaces);
        if (extraData_) {
            model.warnings.push_back(problems::extraData());
        }
        return model;
    }

private:
    void takeCounts(std::span<const double> row) {
        if (row.size() < 2 || !isWholeBelow(row[0], limits::points) || !isWholeBelow(row[1], limits::triangles)) {
            throw problems::damaged();
        }
        vertexCount_ = static_cast<std::size_t>(row[0]);
        facesLeft_ = static_cast<std::size_t>(row[1]);
        counted_ = true;
    }

    void addVertex(std::span<const double> row) {
        const std::size_t before = keyword_.normals ? 6 : 3;
        const std::size_t after = keyword_.uvs ? 2 : 0;
        if (row.size() < before + after) {
            throw problems::notANumber({});
        }
        if (const auto colour = colourIn(row.subspan(before, row.size() - before - after));
            colour && keyword_.colours) {
            vertexColours_.padTo(positions_.size());
            vertexColours_.add({&*colour, 1});
        }
        positions_.emplace_back(row[0], row[1], row[2]);
    }

    void addFace(std::span<const double> row) {
        if (!isWholeBelow(row[0], row.size())) {
            throw problems::notANumber({});
        }
        corners_.clear();
        for (const double vertex : row.subspan(1, static_cast<std::size_t>(row[0]))) {
            if (!isWholeBelow(vertex, vertexCount_)) {
                throw problems::noSuchVertex();
            }
            corners_.push_back(static_cast<std::uint32_t>(vertex));
        }
        const std::size_t first = faces_.triangles.size();
        faces_.add(corners_);
        if (const auto colour = colourIn(row.subspan(1 + corners_.size()))) {
            for (std::size_t triangle = first; triangle < faces_.triangles.size(); ++triangle) {
                colouredTriangles_.push_back(triangle);
                triangleColours_.add({&*colour, 1});
            }
        }
        --facesLeft_;
    }

    void addMaterials(Mesh& mesh) {
        const std::vector<Colour> colours = triangleColours_.take();
        if (colours.empty()) {
            return;
        }
        MaterialTable table;
        const bool somePlain = colours.size() < mesh.triangles.size();
        mesh.materialOfTriangle.assign(mesh.triangles.size(), somePlain ? table.numberOf(nullptr, std::nullopt) : 0);
        for (std::size_t i = 0; i < colours.size(); ++i) {
            mesh.materialOfTriangle[colouredTriangles_[i]] = table.numberOf(nullptr, colours[i]);
        }
        mesh.materials = table.materials();
    }

    OffKeyword keyword_;
    bool counted_ = false;
    bool extraData_ = false;
    std::size_t vertexCount_ = 0;
    std::size_t facesLeft_ = 0;
    std::vector<glm::dvec3> positions_;
    ColourList vertexColours_;
    FaceList faces_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::size_t> colouredTriangles_;
    ColourList triangleColours_;
};

} // namespace

Model readOff(const InputFile& file, const Progress& progress) {
    const OffKeyword keyword = keywordOf(file);
    OffContent content(keyword);
    parseNumberRows(file, keyword.end, progress.step(0, 0.9), [&](std::span<const double> row) { content.add(row); });
    return content.take(progress.step(0.9, 1));
}

} // namespace partscope
