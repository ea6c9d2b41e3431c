#include "io/read/ply/ply_content.h"

#include "geometry/parallel.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/material_table.h"
#include "io/read/companion_loader.h"
#include "io/read/flat_model.h"
#include "io/read/parse/large_vector.h"

#include <cmath>

namespace partscope {
namespace {

using ColourProperties = std::array<std::optional<std::size_t>, 4>;

const PlyElement* findElement(const PlyHeader& header, const char* name) {
    const auto found = std::ranges::find(header.elements, QString(name), &PlyElement::name);
    return found == header.elements.end() ? nullptr : &*found;
}

const PlyElement& vertexElementOf(const PlyHeader& header) {
    if (const PlyElement* element = findElement(header, "vertex")) {
        return *element;
    }
    throw problems::missing("element vertex");
}

ColourProperties colourProperties(const PlyElement& element) {
    ColourProperties colour{element.find({"red", "diffuse_red", "r"}), element.find({"green", "diffuse_green", "g"}),
                            element.find({"blue", "diffuse_blue", "b"}), element.find({"alpha", "diffuse_alpha"})};
    return colour[0] && colour[1] && colour[2] ? colour : ColourProperties{};
}

float leastColourScale(const PlyElement* element) {
    const auto red = element ? colourProperties(*element)[0] : std::nullopt;
    return red && element->properties[*red].type < Scalar::Float32 ? 255 : 1;
}

/// The file's own records if they have a fixed size, else rows with a double for each property.
PointLayout vertexLayout(const PlyElement& element, std::optional<std::endian> order) {
    const bool plain = order && !element.hasLists();
    PointLayout layout{.order = plain ? *order : std::endian::native};
    std::vector<Field> fields;
    for (const PlyProperty& property : element.properties) {
        fields.push_back({plain ? property.type : Scalar::Float64, layout.recordSize});
        layout.recordSize += sizeOf(fields.back().type);
    }
    const auto at = [&](std::optional<std::size_t> number) {
        return number ? std::optional(fields[*number]) : std::nullopt;
    };
    const auto named = [&](std::initializer_list<const char*> names) { return at(element.find(names)); };
    layout.position = {named({"x"}), named({"y"}), named({"z"})};
    if (!layout.position[0] || !layout.position[1] || !layout.position[2]) {
        throw problems::missing("property x, y, z");
    }
    layout.normal = {named({"nx", "normal_x"}), named({"ny", "normal_y"}), named({"nz", "normal_z"})};
    layout.uv = {named({"s", "u", "texture_u", "texture_s"}), named({"t", "v", "texture_v", "texture_t"})};
    std::ranges::transform(colourProperties(element), layout.colour.begin(), at);
    return layout;
}

std::uint32_t vertexNumber(double value) {
    if (!(value >= 0 && value < limits::points) || value != static_cast<std::uint32_t>(value)) {
        throw problems::noSuchVertex();
    }
    return static_cast<std::uint32_t>(value);
}

constexpr std::size_t triangleRecordSize = 13;

/// The faces, if each is a byte that says 3 and three 32-bit numbers.
std::optional<std::vector<Triangle>> readPlainTriangles(const InputFile& file, std::uint64_t offset, std::size_t count,
                                                        std::endian order, const Progress& progress) {
    if (count > limits::triangles || file.size() - offset < count * triangleRecordSize ||
        file.readUpTo(offset, 1) != "\3") {
        return std::nullopt;
    }
    std::vector<Triangle> triangles;
    resizeLarge(triangles, count);
    std::atomic<bool> plain = true;
    forEachBlock(count, 8192, progress, [&](std::size_t begin, std::size_t end) {
        const std::string bytes =
            file.readUpTo(offset + begin * triangleRecordSize, (end - begin) * triangleRecordSize);
        const char* record = bytes.data();
        for (std::size_t face = begin; face < end; ++face, record += triangleRecordSize) {
            if (*record != 3) {
                plain = false;
                return;
            }
            triangles[face] = {load<std::uint32_t>(record + 1, order), load<std::uint32_t>(record + 5, order),
                               load<std::uint32_t>(record + 9, order)};
        }
    });
    return plain ? std::optional(std::move(triangles)) : std::nullopt;
}

} // namespace

PlyContent::PlyContent(const PlyHeader& header)
    : header_(header), vertexElement_(vertexElementOf(header)),
      faceElement_(findElement(header, findElement(header, "face") ? "face" : "tristrips")),
      vertices_(vertexLayout(vertexElement_, header.order), leastColourScale(&vertexElement_)),
      faceColours_(leastColourScale(faceElement_)) {
    if (faceElement_) {
        faceProperties_ = {.corners = faceElement_->find({"vertex_indices", "vertex_index"}, true),
                           .uvs = faceElement_->find({"texcoord"}, true),
                           .textureNumber = faceElement_->find({"texnumber"}),
                           .colour = colourProperties(*faceElement_)};
        if (!faceProperties_.corners) {
            throw problems::missing("property list vertex_indices");
        }
    }
}

bool PlyContent::addRecord(const PlyElement& element, std::span<const double> numbers) {
    values_.clear();
    for (const PlyProperty& property : element.properties) {
        double length = 1;
        if (property.lengthType) {
            // Some programs declare a list for vertices and never write it.
            length = numbers.empty() ? 0 : numbers.front();
            numbers = numbers.subspan(numbers.empty() ? 0 : 1);
        }
        if (!(length >= 0 && length <= static_cast<double>(numbers.size()))) {
            throw problems::notANumber({});
        }
        values_.push_back(numbers.first(static_cast<std::size_t>(length)));
        numbers = numbers.subspan(values_.back().size());
    }
    if (&element == &vertexElement_) {
        row_.clear();
        for (const auto& value : values_) {
            row_.push_back(value.empty() ? 0 : value.front());
        }
        vertices_.addRow(row_);
    } else if (&element == faceElement_) {
        element.name == QLatin1String("face") ? addFace() : addStrips();
    }
    return numbers.empty();
}

void PlyContent::addFace() {
    corners_.clear();
    uvCorners_.clear();
    std::ranges::transform(values_[*faceProperties_.corners], std::back_inserter(corners_), vertexNumber);
    if (const auto property = faceProperties_.uvs; property && values_[*property].size() == 2 * corners_.size()) {
        for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
            uvCorners_.push_back(static_cast<std::uint32_t>(cornerUvs_.size()));
            cornerUvs_.emplace_back(values_[*property][2 * corner], 1 - values_[*property][2 * corner + 1]);
        }
    }
    faces_.add(corners_, uvCorners_);
    if (faceProperties_.colour[0]) {
        glm::vec4 colour(std::numeric_limits<float>::quiet_NaN());
        for (int channel = 0; channel < (faceProperties_.colour[3] ? 4 : 3); ++channel) {
            colour[channel] = static_cast<float>(values_[*faceProperties_.colour[channel]][0]);
        }
        for (std::size_t corner = 2; corner < corners_.size(); ++corner) {
            faceColours_.add({&colour, 1});
        }
    }
    if (faceProperties_.textureNumber) {
        const double number = values_[*faceProperties_.textureNumber][0];
        textureNumbers_.resize(faces_.triangles.size(),
                               number >= 0 && number < noUv ? static_cast<std::uint32_t>(number) : noUv);
    }
}

void PlyContent::addStrips() {
    corners_.clear();
    for (const double value : values_[*faceProperties_.corners]) {
        if (value == -1) {
            corners_.clear();
            continue;
        }
        corners_.push_back(vertexNumber(value));
        if (const std::size_t count = corners_.size(); count >= 3) {
            Triangle triangle{corners_[count - 3], corners_[count - 2], corners_[count - 1]};
            if (count % 2 == 0) {
                std::swap(triangle[0], triangle[1]);
            }
            // A repeated vertex only turns the strip.
            if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[0] != triangle[2]) {
                faces_.add(triangle);
            }
        }
    }
}

std::optional<std::uint64_t> PlyContent::addPlainElement(const PlyElement& element, const InputFile& file,
                                                         std::uint64_t offset, const Progress& progress) {
    if (!element.hasLists()) {
        std::uint64_t recordSize = 0;
        for (const PlyProperty& property : element.properties) {
            recordSize += sizeOf(property.type);
        }
        file.requireRecords(offset, element.count, recordSize);
        if (&element == &vertexElement_) {
            vertices_.addFrom(file, offset, element.count, progress);
        }
        return element.count * recordSize;
    }
    const PlyProperty& list = element.properties.front();
    if (&element == faceElement_ && element.name == "face" && element.properties.size() == 1 &&
        sizeOf(*list.lengthType) == 1 && (list.type == Scalar::Int32 || list.type == Scalar::UInt32)) {
        if (auto triangles = readPlainTriangles(file, offset, element.count, *header_.order, progress)) {
            faces_.triangles = std::move(*triangles);
            return element.count * triangleRecordSize;
        }
    }
    return std::nullopt;
}

void PlyContent::addMaterials(Mesh& mesh, std::vector<Material> textures) {
    const std::vector<Colour> colours = faceColours_.take();
    if (colours.empty() && textureNumbers_.empty()) {
        mesh.materials = std::move(textures);
        return;
    }
    // Programs that know no transparency write a zero alpha throughout.
    const bool opaque = std::ranges::all_of(colours, [](const Colour& colour) { return colour.alpha == 0; });
    MaterialTable table;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const std::uint32_t texture = textureNumbers_.empty() ? 0 : textureNumbers_[triangle];
        Colour colour = colours.empty() ? Colour() : colours[triangle];
        colour.alpha = opaque ? 255 : colour.alpha;
        mesh.materialOfTriangle.push_back(table.numberOf(texture < textures.size() ? &textures[texture] : nullptr,
                                                         colours.empty() ? std::nullopt : std::optional(colour)));
    }
    mesh.materials = table.materials();
}

Model PlyContent::take(const QString& path, const Progress& progress) {
    Mesh mesh = vertices_.take();
    recutConcaveFaces(faces_, mesh.positions, progress);
    mesh.triangles = std::move(faces_.triangles);

    CompanionLoader companions;
    std::vector<Material> textures(header_.textureFiles.size());
    for (std::size_t number = 0; number < textures.size(); ++number) {
        companions.addTexture(textures[number], path, header_.textureFiles[static_cast<qsizetype>(number)]);
    }
    if (std::ranges::none_of(textures, [](const Material& material) { return material.texture != nullptr; })) {
        mesh.uvs = {};
    } else if (!faces_.uvTriangles.empty()) {
        applyCornerUvs(mesh, faces_.uvTriangles, cornerUvs_);
    }
    addMaterials(mesh, std::move(textures));

    Model model = flatModel(std::move(mesh));
    companions.reportTo(model);
    warnOf(model.warnings, problems::shortFaces(), faces_.shortFaces);
    if (const PlyElement* edges = findElement(header_, "edge")) {
        warnOf(model.warnings, problems::linesSkipped(), edges->count);
    }
    return model;
}

} // namespace partscope
