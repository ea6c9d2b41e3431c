#include "tests/io/read/model_checks.h"

#include <random>

namespace partscope::samples {
namespace {

struct Sample {
    QString name;
    std::string content;
    /// Makes the file from the content, so that damage reaches what is inside an archive.
    std::function<std::string(const std::string&)> pack = std::identity();
    /// Whether the format says how much is to come, so that a cut can be noticed anywhere but in the last number.
    bool counted = true;
};

std::vector<Sample> allSamples() {
    const std::string model = model3mf(
        "<basematerials id='5'><base displaycolor='#FF8000'/></basematerials>"
        "<m:compositematerials id='6' matid='5' matindices='0 0'><m:composite values='1 1'/></m:compositematerials>"
        "<m:multiproperties id='7' pids='5 6'><m:multi pindices='0 0'/></m:multiproperties><object id='1' pid='7'>" +
            mesh3mf("p1='0' p2='1'") +
            "</object><object id='2'><components><component objectid='1'/></components></object>",
        "<item objectid='2' transform='1 0 0 0 1 0 0 0 1 0 0 0'/>");
    const std::string settings =
        "<config><object id='1'><volume firstid='0' lastid='5'/><part id='1'/></object></config>";
    const std::string richObj = "mtllib skin.mtl\no box\n" + cornerLines("v @x @y @z 1 0 0") +
                                "vt 0 1\nvn 0 0 1\nusemtl skin\ng a\nf 1/1/1 4/1/1 2/1/1 3/-1/1 7/1/1\ng b\n" + obj();
    const std::string richPly =
        replaced(replaced(textPly(), "end_header",
                          "property list uchar float texcoord\ncomment TextureFile skin.png\nend_header"),
                 triangleLines("3 @a @b @c"), triangleLines("4 @a @b @c 7 8 0 0 1 0 1 1 0 1"));
    return {{"binary.stl", binaryStl()},
            {"text.stl", textStl()},
            {.name = "box.obj", .content = richObj, .counted = false},
            {"text.ply", richPly},
            {"box.off", "COFF\n8 12 0\n" + cornerLines("@x @y @z 9 8 7 255") + triangleLines("3 @a @b @c 1 0 0")},
            {"little.ply", binaryPly(std::endian::little, false)},
            {"big.ply", binaryPly(std::endian::big, true)},
            {.name = "points.csv",
             .content = "Scan\nID;X [mm];Y;Z;R;G;B\n" + cornerLines("@n;\"@x\";@y;@z;9;8;7"),
             .counted = false},
            {"points.pts", "8\n" + cornerLines("@x @y @z 0.5 255 128 0 0 0 1")},
            {"text.pcd", pcd("ascii")},
            {"binary.pcd", pcd("binary")},
            {"compressed.pcd", pcd("binary_compressed")},
            {"old.las", las(2, 34735, repeated(bytesOf(std::uint16_t{3076}), 8))},
            {"new.las", las(4, 2112, R"(PROJCS["",UNIT["metre",1]])")},
            {"scan.e57", e57()},
            {.name = "box.wrl",
             .content = "#VRML V2.0 utf8\nDEF A Transform { scale 1 2 3 children [" +
                        vrmlShape("color Color { color [1 0 0] } ccw FALSE") + "] } USE A",
             .counted = false},
            {"archive.3mf", package3mf(model)},
            {"model.3mf", model, [](const std::string& text) { return package3mf(text); }},
            {"settings.3mf", settings,
             [=](const std::string& text) {
                 return package3mf(model, {{"Metadata/model_settings.config", text}});
             }},
            {"box.amf",
             amf("unit='inch'", "<constellation id='2'><instance objectid='1'><rx>9</rx></instance></constellation>")}};
}

std::string mutated(std::string bytes, std::mt19937& random) {
    static const std::vector<std::string> tokens{"0",
                                                 "-1",
                                                 "4294967295",
                                                 "99999999999999999999",
                                                 "1e308",
                                                 "1e-44",
                                                 "nan",
                                                 "inf",
                                                 " ",
                                                 "\n",
                                                 "\r",
                                                 "\\\n",
                                                 ",",
                                                 "/",
                                                 "\"",
                                                 "<",
                                                 "\xff\xff\xff\x7f",
                                                 "\x80",
                                                 std::string(4, '\0')};
    const auto below = [&](std::size_t count) { return random() % count; };
    for (std::size_t changes = 1 + below(4); changes > 0 && !bytes.empty(); --changes) {
        const std::size_t at = below(bytes.size());
        const std::string& token = tokens[below(tokens.size())];
        switch (below(6)) {
        case 0:
            bytes[at] = static_cast<char>(random());
            break;
        case 1:
            bytes.replace(at, token.size(), token);
            break;
        case 2:
            bytes.erase(at, 1 + below(24));
            break;
        case 3:
            bytes.insert(at, bytes.substr(below(bytes.size()), below(80)));
            break;
        default:
            bytes.replace(std::min(bytes.find_first_of("0123456789", at), bytes.size()), 1,
                          below(2) == 0 ? token : std::to_string(below(10)));
        }
    }
    return bytes;
}

/// `totalsOf` throws on an index out of range.
bool keepsTheRules(const Model& model) {
    const Totals totals = totalsOf(model);
    return totals.triangles + totals.points > 0 && std::isfinite(totals.area) &&
           std::isfinite(totals.bounds.diagonal());
}

class DamagedFile : public testing::Test {
protected:
    DamagedFile() {
        folder_.write("skin.png", png(orange));
        folder_.write("skin.mtl", "newmtl skin\nmap_Kd skin.png\n");
    }

    /// Nothing if it is refused.
    std::optional<Model> open(const Sample& sample, const std::string& content) {
        try {
            return readModel(folder_.write(sample.name, sample.pack(content)));
        } catch (const FileError&) {
            return std::nullopt;
        }
    }

private:
    ScratchFolder folder_;
};

TEST_F(DamagedFile, NoTruncationIsSilentlyPartial) {
    for (const Sample& sample : allSamples()) {
        const Totals whole = totalsOf(open(sample, sample.content).value());
        for (std::size_t size = 0; size < sample.content.size(); ++size) {
            if (const auto model = open(sample, sample.content.substr(0, size))) {
                const Totals totals = totalsOf(*model);
                const bool complete = totals.triangles == whole.triangles && totals.points == whole.points;
                ASSERT_TRUE(keepsTheRules(*model) && (complete || !sample.counted || !model->warnings.empty()))
                    << qPrintable(sample.name) << " cut to " << size;
            }
        }
    }
}

/// For a long run, set PARTSCOPE_FUZZ_ROUNDS and PARTSCOPE_FUZZ_SEED, in a build with sanitizers.
TEST_F(DamagedFile, AMutationIsRefusedOrKeepsTheRules) {
    const int rounds = std::max(200, qEnvironmentVariableIntValue("PARTSCOPE_FUZZ_ROUNDS"));
    std::mt19937 random(qEnvironmentVariableIntValue("PARTSCOPE_FUZZ_SEED"));
    const std::vector<Sample> samples = allSamples();
    for (int round = 0; round < rounds; ++round) {
        for (const Sample& sample : samples) {
            const auto model = open(sample, mutated(sample.content, random));
            ASSERT_TRUE(!model || keepsTheRules(*model)) << qPrintable(sample.name) << " in round " << round;
        }
    }
}

} // namespace
} // namespace partscope::samples
