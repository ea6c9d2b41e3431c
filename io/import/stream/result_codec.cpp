#include "io/import/stream/result_codec.h"

#include "io/common/assembly_tree.h"
#include "io/common/mesh_lists.h"
#include "io/limits.h"

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace partscope {
namespace {

bool hasKnownKinds(const CadShape& shape) {
    return std::ranges::all_of(shape.faces, [](const CadFace& face) { return face.kind <= CadFace::Kind::Freeform; }) &&
           std::ranges::all_of(shape.edges, [](const CadEdge& edge) { return edge.kind <= CadEdge::Kind::Freeform; });
}

bool isValidMesh(const Mesh& mesh) {
    const auto inRange = [&](const Triangle& triangle) { return std::ranges::max(triangle) < mesh.positions.size(); };
    return listsAgree(mesh) && std::ranges::all_of(mesh.triangles, inRange) && (!mesh.cad || hasKnownKinds(*mesh.cad));
}

bool isValidPmi(const Model& model) {
    const Pmi& pmi = model.pmi;
    const auto isPart = [&](int node) {
        return node >= 0 && node < std::ssize(model.nodes) && model.nodes[node].mesh >= 0;
    };
    const auto validFace = [&](const AnnotatedFace& face) {
        const Mesh* mesh = isPart(face.node) ? &model.meshes[model.nodes[face.node].mesh] : nullptr;
        return face.node == -1 || (mesh && mesh->cad && face.face < mesh->cad->faces.size());
    };
    const auto validAnnotation = [&](const Annotation& each) {
        return each.kind <= Annotation::Kind::Drawn && each.caveat <= Caveat::Unreadable &&
               each.quantity >= Quantity::X && each.quantity <= Quantity::Note &&
               (each.owner == -1 || isPart(each.owner)) && std::ranges::all_of(each.faces, validFace);
    };
    const auto allBelow = [](const std::vector<std::uint32_t>& numbers, std::size_t count) {
        return numbers.empty() || std::ranges::max(numbers) < count;
    };
    const auto validCallout = [&](const Callout& each) {
        std::vector<std::uint32_t> ends = each.strokeEnds;
        ends.insert(ends.end(), each.fillEnds.begin(), each.fillEnds.end());
        return std::ranges::is_sorted(ends) && allBelow(ends, each.points.size() + 1) && !each.annotations.empty() &&
               allBelow(each.annotations, pmi.annotations.size());
    };
    return std::ranges::all_of(pmi.annotations, validAnnotation) && std::ranges::all_of(pmi.callouts, validCallout) &&
           std::ranges::all_of(pmi.views,
                               [&](const SavedView& view) { return allBelow(view.callouts, pmi.callouts.size()); });
}

bool isValidImage(const ImageSource& image) {
    const Texture& texture = image.decoded;
    return texture.width >= 0 && texture.height >= 0 &&
           std::int64_t{texture.width} * texture.height == std::ssize(texture.pixels);
}

/// Whether every index, range and enumerator is valid and the tree is depth first, so that using it cannot go astray.
/// Coordinates are checked later, with those of all other readers.
bool isConsistent(const ImportResult& result) {
    const Model& model = result.model;
    const auto validUse = [&](const ImageUse& use) {
        return use.image < result.images.size() && use.mesh < model.meshes.size() &&
               use.material < model.meshes[use.mesh].materials.size();
    };
    return model.up >= Axis::X && model.up <= Axis::Z && !model.nodes.empty() && model.nodes.size() <= limits::nodes &&
           isDepthFirst(model) && std::ranges::all_of(model.meshes, isValidMesh) &&
           std::ranges::all_of(result.images, isValidImage) && std::ranges::all_of(result.imageUses, validUse) &&
           isValidPmi(model);
}

template <typename T, typename... Others>
concept OneOf = (std::is_same_v<std::remove_const_t<T>, Others> || ...);

/// Types without padding, of which any bytes are a value.
template <typename T>
concept Plain = std::is_enum_v<T> || OneOf<T, char, QChar, int, std::uint32_t, std::uint64_t, double, Colour, Triangle,
                                           glm::vec2, glm::vec3, glm::dvec3, glm::dmat4, Box, CadSolid, Plane>;

template <typename T>
concept Sequence = requires(T list) { list.resize(0); };

/// Hands the fields of `value` to `visit`. The one list serves both writing and reading.
template <typename T, typename Visit>
void visitFields(T& value, Visit& visit) {
    if constexpr (OneOf<T, CadFace>) {
        visit(value.kind, value.concave, value.point, value.direction, value.radius, value.tubeRadius, value.halfAngle,
              value.area, value.firstTriangle, value.triangleCount, value.entity);
    } else if constexpr (OneOf<T, CadEdge>) {
        visit(value.kind, value.seam, value.tangent, value.start, value.end, value.centre, value.direction,
              value.radius, value.minorRadius, value.length, value.firstPoint, value.pointCount);
    } else if constexpr (OneOf<T, CadShape>) {
        visit(value.faces, value.edges, value.edgePoints, value.solids, value.closed, value.bounds, value.brep);
    } else if constexpr (OneOf<T, Material>) {
        visit(value.colour);
    } else if constexpr (OneOf<T, Mesh>) {
        visit(value.origin, value.positions, value.triangles, value.normals, value.colours, value.uvs, value.materials,
              value.materialOfTriangle, value.cad, value.isWire);
    } else if constexpr (OneOf<T, Node>) {
        visit(value.name, value.parent, value.transform, value.mesh, value.exactBounds, value.isReference,
              value.isHiddenByFile);
    } else if constexpr (OneOf<T, Model>) {
        visit(value.format, value.unit, value.up, value.nodes, value.meshes, value.warnings, value.companions,
              value.pmi);
    } else if constexpr (OneOf<T, Pmi>) {
        visit(value.annotations, value.callouts, value.views, value.followsIso, value.partNumber, value.partName,
              value.revision);
    } else if constexpr (OneOf<T, Annotation>) {
        visit(value.kind, value.id, value.name, value.text, value.faces, value.point, value.isGeneral, value.quantity,
              value.caveat, value.nominal, value.lower, value.upper, value.fit, value.projected, value.outside,
              value.modifiers, value.datums, value.below, value.isRoundZone, value.isUntoleranced, value.owner);
    } else if constexpr (OneOf<T, AnnotatedFace>) {
        visit(value.entity, value.node, value.face, value.side, value.byEdge);
    } else if constexpr (OneOf<T, Callout>) {
        visit(value.points, value.strokeEnds, value.fillEnds, value.facing, value.annotations);
    } else if constexpr (OneOf<T, SavedView>) {
        visit(value.name, value.forward, value.up, value.sections, value.callouts);
    } else if constexpr (OneOf<T, Diagnostic>) {
        visit(value.code, value.pattern, value.arguments, value.causes);
    } else if constexpr (OneOf<T, ImageSource>) {
        visit(value.name, value.encoded, value.decoded.width, value.decoded.height, value.decoded.pixels);
    } else if constexpr (OneOf<T, ImageUse>) {
        visit(value.mesh, value.material, value.image, value.alphaCounts);
    } else if constexpr (OneOf<T, Dependency>) {
        visit(value.path, value.digest);
    } else {
        visit(value.model, value.images, value.imageUses, value.dependencies);
    }
}

class Encoder {
public:
    template <typename... Ts>
    void operator()(const Ts&... values) {
        (write(values), ...);
    }

    QByteArray take() { return std::move(bytes_); }

private:
    void write(const Diagnostic::Argument& argument) {
        write(std::holds_alternative<std::string>(argument));
        std::visit(*this, argument);
    }

    template <typename T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) {
            write(*value);
        }
    }

    template <typename T>
    void write(const T& value) {
        if constexpr (OneOf<T, bool>) {
            bytes_.append(static_cast<char>(value));
        } else if constexpr (Plain<T>) {
            bytes_.append(QByteArrayView(reinterpret_cast<const char*>(&value), sizeof value));
        } else if constexpr (Sequence<T>) {
            using Item = typename T::value_type;
            write(static_cast<std::uint64_t>(value.size()));
            if constexpr (Plain<Item>) {
                bytes_.append(QByteArrayView(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Item)));
            } else {
                for (const Item& item : value) {
                    write(item);
                }
            }
        } else {
            visitFields(value, *this);
        }
    }

    QByteArray bytes_;
};

/// Far above what an honest worker says.
constexpr int mostDiagnostics = 10'000;
constexpr int deepestCause = 8;
constexpr std::size_t longestDiagnosticText = 2000;
/// A pattern has the places %1 to %9.
constexpr std::uint64_t mostPlaces = 9;

/// A place that is used twice would double the text at each level of causes.
bool hasBoundedText(const Diagnostic& diagnostic) {
    for (std::uint64_t number = 1; number <= mostPlaces; ++number) {
        const std::string place = '%' + std::to_string(number);
        if (diagnostic.pattern.find(place) != diagnostic.pattern.rfind(place)) {
            return false;
        }
    }
    return diagnostic.code.size() + diagnostic.pattern.size() <= longestDiagnosticText;
}

/// Once the bytes have run out or broken a bound, it reads zeros.
class Decoder {
public:
    explicit Decoder(QByteArrayView bytes) : rest_(bytes) {}

    template <typename... Ts>
    void operator()(Ts&... values) {
        (read(values), ...);
    }

    [[nodiscard]] bool usedExactlyAll() const { return !failed_ && rest_.empty(); }

private:
    bool holds(std::uint64_t count, std::size_t each) {
        failed_ = failed_ || count > static_cast<std::size_t>(rest_.size()) / each;
        return !failed_;
    }

    void copyTo(void* target, std::size_t size) {
        if (size > 0 && holds(size, 1)) {
            std::memcpy(target, rest_.data(), size);
            rest_ = rest_.sliced(static_cast<qsizetype>(size));
        }
    }

    void read(std::vector<Diagnostic::Argument>& arguments) {
        std::uint64_t count = 0;
        read(count);
        for (failed_ = failed_ || count > mostPlaces; count > 0 && !failed_; --count) {
            bool isText = false;
            read(isText);
            if (isText) {
                std::string text;
                read(text);
                // Cut and not refused, as it may quote the file.
                arguments.emplace_back(text.substr(0, longestDiagnosticText));
            } else {
                read(std::get<double>(arguments.emplace_back()));
            }
        }
    }

    void read(Diagnostics& diagnostics) {
        std::uint64_t count = 0;
        read(count);
        for (++depth_; count > 0 && !failed_; --count) {
            failed_ = depth_ > deepestCause || ++diagnosticCount_ > mostDiagnostics;
            Diagnostic& diagnostic = diagnostics.emplace_back("", "");
            visitFields(diagnostic, *this);
            failed_ = failed_ || !hasBoundedText(diagnostic);
        }
        --depth_;
    }

    template <typename T>
    void read(std::optional<T>& value) {
        bool present = false;
        read(present);
        if (present) {
            read(value.emplace());
        }
    }

    template <typename T>
    void read(T& value) {
        if constexpr (OneOf<T, bool>) {
            char byte = 0;
            read(byte);
            value = byte != 0;
        } else if constexpr (Plain<T>) {
            copyTo(&value, sizeof value);
        } else if constexpr (Sequence<T>) {
            using Item = typename T::value_type;
            std::uint64_t count = 0;
            read(count);
            if constexpr (Plain<Item>) {
                if (holds(count, sizeof(Item))) {
                    value.resize(count);
                    copyTo(value.data(), count * sizeof(Item));
                }
            } else {
                // Grown one by one, so that a false count allocates nothing.
                for (; count > 0 && !failed_; --count) {
                    read(value.emplace_back());
                }
            }
        } else {
            visitFields(value, *this);
        }
    }

    QByteArrayView rest_;
    bool failed_ = false;
    int depth_ = 0;
    int diagnosticCount_ = 0;
};

} // namespace

QByteArray encodeResult(const ImportResult& result) {
    Encoder encoder;
    encoder(result);
    return encoder.take();
}

std::optional<ImportResult> decodeResult(QByteArrayView bytes) {
    ImportResult result;
    Decoder decoder(bytes);
    decoder(result);
    if (!decoder.usedExactlyAll() || !isConsistent(result)) {
        return std::nullopt;
    }
    return result;
}

QByteArray encodeFailure(const Diagnostic& cause) {
    Encoder encoder;
    encoder(Diagnostics{cause});
    return encoder.take();
}

std::optional<Diagnostic> decodeFailure(QByteArrayView bytes) {
    Diagnostics causes;
    Decoder decoder(bytes);
    decoder(causes);
    return decoder.usedExactlyAll() && causes.size() == 1 ? std::optional(causes.front()) : std::nullopt;
}

} // namespace partscope
