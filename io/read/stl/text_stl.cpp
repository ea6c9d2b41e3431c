#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/closed_solids.h"
#include "io/read/flat_model.h"
#include "io/read/origin.h"
#include "io/read/parse/large_vector.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/parse/words.h"
#include "io/read/readers.h"

namespace partscope {
namespace {

struct Mark {
    enum class Kind : std::uint8_t { Solid, EndSolid, Facet, EndFacet };

    Kind kind;
    std::uint32_t verticesBefore;
    std::uint32_t line;
};

struct StlBlock {
    std::vector<glm::dvec3> vertices;
    std::vector<Mark> marks;
    /// One for each `Solid` mark.
    QStringList names;
};

/// Takes a solid's name: the rest of the line, or in a file without line ends, up to the first facet.
QString takeName(Words& words) {
    const std::string_view rest = words.rest();
    for (Words ahead = words; !ahead.atEnd(); words = ahead) {
        const std::string_view word = ahead.word();
        if (isKeyword(word, "facet") && isKeyword(Words(ahead).word(), "normal")) {
            return cleanText({rest.data(), word.data()});
        }
    }
    return cleanText(rest);
}

void parseStlLine(Words words, std::uint32_t line, StlBlock& block) {
    const auto mark = [&](Mark::Kind kind) {
        block.marks.push_back({kind, static_cast<std::uint32_t>(block.vertices.size()), line});
    };
    std::string joined;
    while (!words.atComment()) {
        std::string_view word = words.word();
        if (isKeyword(word, "end")) {
            word = joined = "end" + std::string(words.word());
        }
        if (isKeyword(word, "vertex")) {
            block.vertices.push_back(glm::dvec3{words.number(), words.number(), words.number()});
        } else if (isKeyword(word, "facet")) {
            mark(Mark::Kind::Facet);
        } else if (isKeyword(word, "normal") || isKeyword(word, "color")) {
            for (Words ahead = words; !ahead.atEnd() && !isKeyword(ahead.word(), "outer");) {
                words = ahead;
            }
        } else if (isKeyword(word, "endfacet")) {
            mark(Mark::Kind::EndFacet);
        } else if (isKeyword(word, "solid")) {
            mark(Mark::Kind::Solid);
            block.names << takeName(words);
        } else if (isKeyword(word, "endsolid")) {
            mark(Mark::Kind::EndSolid);
            takeName(words);
        } else if (!isKeyword(word, "outer") && !isKeyword(word, "loop") && !isKeyword(word, "endloop")) {
            throw problems::invalid(excerptOf(word));
        }
    }
}

struct Solid {
    QString name;
    /// Three for each facet.
    std::vector<glm::dvec3> vertices;
};

std::vector<Triangle> separateTriangles(std::size_t vertices) {
    std::vector<Triangle> triangles;
    triangles.reserve(vertices / 3);
    for (std::uint32_t first = 0; first < vertices; first += 3) {
        triangles.push_back({first, first + 1, first + 2});
    }
    return triangles;
}

/// Some programs write a `solid` for each face of a body.
void joinFaces(std::vector<Solid>& solids, const Progress& progress) {
    std::vector<glm::dvec3> vertices;
    for (const Solid& solid : solids) {
        append(vertices, solid.vertices);
    }
    const std::vector<Triangle> triangles = separateTriangles(vertices.size());
    std::vector<Piece> pieces;
    std::size_t first = 0;
    for (const Solid& solid : solids) {
        pieces.push_back({std::span(triangles).subspan(first, solid.vertices.size() / 3)});
        first += solid.vertices.size() / 3;
    }
    const std::vector<std::uint32_t> owners = ownersOfPieces(vertices, pieces, progress);
    for (std::size_t piece = 0; piece < solids.size(); ++piece) {
        if (owners[piece] != piece) {
            Solid& owner = solids[owners[piece]];
            append(owner.vertices, std::exchange(solids[piece].vertices, {}));
            // One face's name is no name for the body.
            if (owner.name != solids[piece].name) {
                owner.name.clear();
            }
        }
    }
}

/// Sorts the blocks' vertices into solids, and checks that each facet has three.
class Solids {
public:
    void add(const StlBlock& block, std::uint64_t linesBefore) {
        auto name = block.names.begin();
        std::size_t taken = 0;
        std::size_t counted = 0;
        for (const Mark& mark : block.marks) {
            corners_ += mark.verticesBefore - std::exchange(counted, mark.verticesBefore);
            if (std::exchange(corners_, 0) != (inFacet_ ? 3U : 0U)) {
                throw FileError(atLine(linesBefore + mark.line,
                                       Diagnostic("facet_not_a_triangle", "A facet does not have three vertices.")));
            }
            inFacet_ = mark.kind == Mark::Kind::Facet;
            ended_ = mark.kind == Mark::Kind::EndSolid;
            if (mark.kind == Mark::Kind::Solid) {
                addVertices(std::span(block.vertices).subspan(taken, counted - taken));
                taken = counted;
                start(*name++);
            }
        }
        corners_ += block.vertices.size() - counted;
        addVertices(std::span(block.vertices).subspan(taken));
    }

    Model take(const Progress& progress) {
        if (inFacet_ || corners_ > 0) {
            throw FileError(Diagnostic("facet_cut_short", "The file is cut short in the middle of a facet."));
        }
        std::erase_if(solids_, [](const Solid& solid) { return solid.vertices.empty(); });
        if (solids_.size() > 1) {
            joinFaces(solids_, progress);
        }
        std::vector<NamedMesh> parts;
        for (Solid& solid : solids_) {
            if (const std::vector<glm::dvec3> vertices = std::move(solid.vertices); !vertices.empty()) {
                parts.push_back({solid.name, {.triangles = separateTriangles(vertices.size())}});
                appendPrecisePositions(parts.back().mesh, vertices);
            }
        }
        Model model = flatModel(std::move(parts));
        if (!ended_) {
            model.warnings.push_back(
                Diagnostic("no_endsolid", "The file does not end with \"endsolid\" and may be cut short."));
        }
        return model;
    }

private:
    void start(const QString& name) {
        limits::checkNodes(solids_.size());
        solids_.push_back({.name = name});
    }

    void addVertices(std::span<const glm::dvec3> vertices) {
        total_ += vertices.size();
        limits::checkTriangles((total_ + 2) / 3);
        solids_.back().vertices.insert(solids_.back().vertices.end(), vertices.begin(), vertices.end());
    }

    /// The first takes the facets that come before any `solid`.
    std::vector<Solid> solids_{1};
    std::size_t total_ = 0;
    std::size_t corners_ = 0;
    bool inFacet_ = false;
    bool ended_ = false;
};

} // namespace

Model readTextStl(const InputFile& file, const Progress& progress) {
    Solids solids;
    parseText(file, {}, progress, [&](Lines& lines, bool) -> MergeBlock {
        StlBlock parsed;
        while (!lines.atEnd()) {
            const Words words(lines.next());
            parseStlLine(words, static_cast<std::uint32_t>(lines.count()), parsed);
        }
        return [&, block = std::move(parsed)](std::uint64_t linesBefore) { solids.add(block, linesBefore); };
    });
    return solids.take(progress.silent());
}

} // namespace partscope
