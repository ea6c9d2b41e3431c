#include "io/read/detect_format.h"

#include "io/common/messages.h"
#include "io/common/zip_archive.h"
#include "io/read/parse/scalar.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/readers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace partscope {
namespace {

using Detected = std::optional<DetectedFormat>;

/// What is known of a file before it is read.
struct Clues {
    QString extension;
    std::uint64_t size = 0;
    std::string bytes;
    /// The start of the file, a character for each byte, in lower case and without leading blanks.
    QString text;

    [[nodiscard]] bool startsWith(const char* signature) const { return text.startsWith(QLatin1String(signature)); }
    [[nodiscard]] bool has(const char* words) const { return text.contains(QLatin1String(words)); }
    [[nodiscard]] bool matches(const char* pattern) const { return text.contains(QRegularExpression(pattern)); }

    [[nodiscard]] bool isText() const {
        const auto control = std::ranges::find_if(text, [](QChar character) { return character < QChar('\t'); });
        return std::all_of(control, text.end(), [](QChar character) { return character.isNull(); }) &&
               control != text.begin();
    }

    /// How many bytes follow the triangles that a binary STL header would declare.
    [[nodiscard]] std::optional<std::uint64_t> bytesAfterStl() const {
        const std::uint64_t count = bytes.size() >= 84 ? load<std::uint32_t>(&bytes[80]) : 0;
        return count > 0 && size >= 84 + 50 * count ? std::optional(size - 84 - 50 * count) : std::nullopt;
    }
};

QStringList cloudExtensions() {
    return {"xyz", "pts", "asc", "csv", "txt"};
}

FileError notAModel(const QString& kind) {
    return FileError(
        Diagnostic("not_a_model", "This is not a 3D model but a file of type %1.").with(kind.toStdString()));
}

DetectedFormat zipFormat(const InputFile& file, const QString& extension, const QStringList& imported) {
    const QStringList names = ZipArchive(file.path()).names();
    const auto holds = [&](const char* ending) {
        return std::ranges::any_of(names,
                                   [&](const QString& name) { return name.endsWith(ending, Qt::CaseInsensitive); });
    };
    if (holds(".model") || (extension == "3mf" && holds(".rels"))) {
        return {"3mf", read3mf};
    }
    if (holds(".amf") || (extension == "amf" && names.size() == 1)) {
        return {"amf", readAmf};
    }
    if (extension == "stpz" || (names.size() == 1 && (holds(".stp") || holds(".step")))) {
        return {"stpz"};
    }
    if (imported.contains(extension) && (extension == "zae" || extension == "pk3")) {
        return {extension};
    }
    throw problems::packed();
}

Detected markupFormat(const Clues& clues) {
    if (clues.has("<amf")) {
        return {{"amf", readAmf}};
    }
    if (clues.has("<collada")) {
        return {{"dae"}};
    }
    if (clues.has("<x3d")) {
        return {{"x3d"}};
    }
    if (clues.has("<!doctype html") || clues.has("<html") || clues.startsWith("<head") || clues.startsWith("<body")) {
        throw FileError(
            Diagnostic("web_page", "This is a web page, not a 3D model. The download may have needed a sign-in."));
    }
    return std::nullopt;
}

Detected bySignature(const Clues& clues) {
    if (clues.startsWith("ply") && (clues.has("end_header") || clues.has("format "))) {
        return {{"ply", readPly}};
    }
    if (clues.bytes.starts_with("LASF")) {
        return {{"las", readLas}};
    }
    if (clues.bytes.starts_with("ASTM-E57")) {
        return {{"e57", readE57}};
    }
    if (clues.startsWith("#vrml v2")) {
        return {{"wrl", readVrml}};
    }
    if (clues.bytes.starts_with("glTF")) {
        return {{"glb"}};
    }
    if (clues.startsWith("{") && (clues.has("\"asset\"") || clues.has("\"accessors\""))) {
        return {{"gltf"}};
    }
    if (clues.startsWith("kaydara fbx") || clues.startsWith("; fbx")) {
        return {{"fbx"}};
    }
    if (clues.startsWith("iso-10303-21")) {
        // IFC is written in the same syntax.
        return {{clues.has("(('ifc") || clues.extension == "ifc" ? "ifc" : "step"}};
    }
    if (clues.startsWith("dbrep_drawableshape") || clues.text.left(64).contains("cascade topology")) {
        return {{"brep"}};
    }
    if (const std::string record = withoutByteOrderMark(clues.bytes);
        record.size() > 80 && record[72] == 'S' && record[79] == '1' && record.find_first_not_of(" 0", 73) == 79) {
        return {{"iges"}};
    }
    if (clues.matches(R"(^(#[^\r\n]*+\s++)*+(st)?c?n?4?n?off(\s++(#[^\r\n]*+\s++)*+)?(\d++\s++\d|binary))")) {
        return {{"off", readOff}};
    }
    if (clues.startsWith("# .pcd") || (clues.has("fields ") && clues.has("\ndata ") && clues.has("\ntype "))) {
        return {{"pcd", readPcd}};
    }
    if (clues.startsWith("solid") && (clues.isText() || (clues.has("facet normal") && clues.has("outer loop"))) &&
        (clues.extension == "stl" || clues.has("facet"))) {
        return {{"stl", readTextStl}};
    }
    return clues.startsWith("<") && clues.isText() ? markupFormat(clues) : std::nullopt;
}

void refuseKnownOthers(const Clues& clues) {
    using Signature = std::pair<std::string_view, const char*>;
    for (const auto& [signature, kind] :
         {Signature{"%PDF-", "PDF"}, Signature{"\x89PNG", "PNG"}, Signature{"\xff\xd8\xff", "JPEG"}}) {
        if (clues.bytes.starts_with(signature)) {
            throw notAModel(kind);
        }
    }
    if (clues.startsWith("version https://git-lfs")) {
        throw FileError(
            Diagnostic("git_lfs_pointer", "This is a Git LFS pointer, not the model. Fetch it with \"git lfs pull\"."));
    }
    if (clues.bytes.starts_with("Rar!") || clues.bytes.starts_with("7z\xbc\xaf")) {
        throw problems::packed();
    }
}

/// These hold rows of numbers, which are not simply points.
void refuseLookalikesOfClouds(const Clues& clues) {
    using Look = std::pair<const char*, const char*>;
    for (const auto& [pattern, name] :
         {Look{"^#vrml v", "VRML 1"}, Look{"^#x3d v", "X3DV"}, Look{"^#inventor v", "Open Inventor"},
          Look{"^# vtk datafile|<vtkfile", "VTK"}, Look{R"((?m)^\*(node|element)[ \t]*(,|\r?$))", "Abaqus INP"},
          Look{R"(^\$meshformat)", "Gmsh MSH"}, Look{R"(^n(cols|rows)\s+\d+\s+n(cols|rows)\s)", "ESRI ASCII grid"},
          Look{R"(^dsaa\s)", "Surfer grid"},
          Look{R"(^(\d+ *\r?\n){2}((\S+ +){2}\S+ *\r?\n){4}((\S+ +){3}\S+ *\r?\n){4})", "PTX"}}) {
        if (clues.isText() && clues.matches(pattern)) {
            throw problems::unsupported(name);
        }
    }
}

/// Assimp's formats that mark their start, for a file whose name does not tell.
Detected byImportedSignature(const Clues& clues) {
    using Look = std::pair<const char*, const char*>;
    for (const auto& [pattern, name] :
         {Look{R"(^(999\s*\n[^\n]*\n\s*)*0\s+section\s+2\s)", "dxf"}, Look{"^ac3d[0-9a-f]\\s", "ac"},
          Look{"^xof 03", "x"}, Look{R"(^\*3dsmax_asciiexport)", "ase"}, Look{"(?s)^form.{4}(lwo[2b]|lxob)", "lwo"},
          Look{"^hmp[457]", "hmp"}, Look{R"(^blender[-_]v\d)", "blend"}, Look{"^idp2", "md2"}, Look{"^idp3", "md3"},
          Look{"^ms3d0{6}", "ms3d"}}) {
        if (clues.matches(pattern)) {
            return {{name}};
        }
    }
    if (clues.bytes.size() > 6 && clues.bytes.starts_with("MM") && load<std::uint32_t>(&clues.bytes[2]) == clues.size) {
        return {{"3ds"}};
    }
    return std::nullopt;
}

/// Whether, after a title and a header at most, there is nothing but equally long rows of numbers.
bool isPlainTable(const Clues& clues) {
    QStringList lines = clues.text.split(QRegularExpression(R"(\s*[\r\n]\s*)"));
    if (clues.size > clues.bytes.size()) {
        lines.removeLast();
    }
    const QRegularExpression comment("^(#|//|%)");
    lines.removeIf([&](const QString& line) { return line.contains(comment); });
    const QRegularExpression numbers(R"(^(([-+.\de]++|nan)([ \t,;]++|$)){3,}$)");
    const QRegularExpression separator("[ \t,;]+");
    const auto isRow = [&](const QString& line) { return line.contains(numbers); };
    const auto first = std::ranges::find_if(lines, isRow);
    return first - lines.begin() <= 2 && lines.end() - first >= 3 &&
           std::all_of(first, lines.end(), [&](const QString& line) {
               return isRow(line) && line.split(separator).size() == first->split(separator).size();
           });
}

/// For formats with no signature, or whose signature comes late.
Detected byLook(const Clues& clues) {
    if (!clues.isText()) {
        const bool stl = clues.extension == "stl" || clues.bytesAfterStl().value_or(1024) < 1024;
        return stl ? Detected({"stl", readBinaryStl}) : std::nullopt;
    }
    if (clues.has("outer loop") && clues.has("vertex")) {
        return {{"stl", readTextStl}};
    }
    if (clues.extension == "obj" || clues.matches(R"([\r\n]v[ \t]+[-+.\d])")) {
        return {{"obj", readObj}};
    }
    if (clues.extension == "off") {
        return {{"off", readOff}};
    }
    if (cloudExtensions().contains(clues.extension)) {
        return {{clues.extension, readTextCloud}};
    }
    if (isPlainTable(clues)) {
        return {{"xyz", readTextCloud}};
    }
    return std::nullopt;
}

/// For imported formats: the usual one of a format's extensions.
QString usualExtension(const QString& extension) {
    return extension == "stp" ? "step" : extension == "igs" ? "iges" : extension;
}

} // namespace

QStringList ownExtensions() {
    return QStringList{"stl", "obj", "ply", "off", "3mf", "amf", "pcd", "las", "e57", "wrl", "wrz"} + cloudExtensions();
}

DetectedFormat detectFormat(const InputFile& file, const QStringList& imported) {
    Clues clues{.extension = QFileInfo(file.path()).suffix().toLower(),
                .size = file.size(),
                .bytes = file.readUpTo(0, 1 << 13)};
    clues.text = QString::fromLatin1(QByteArray::fromStdString(withoutByteOrderMark(clues.bytes)).trimmed().toLower());
    if (clues.text.isEmpty() && clues.size == clues.bytes.size()) {
        throw FileError(Diagnostic("empty_file", "The file is empty."));
    }
    // The header of a binary STL file may say anything, but hardly another file has just the size that it declares.
    if (clues.bytesAfterStl() == 0U && !clues.isText()) {
        return {"stl", readBinaryStl};
    }
    if (clues.bytes.starts_with("PK\3\4") || clues.bytes.starts_with("PK\5\6")) {
        return zipFormat(file, clues.extension, imported);
    }
    if (const Detected format = bySignature(clues)) {
        return *format;
    }
    refuseKnownOthers(clues);
    const QString usual = usualExtension(clues.extension);
    const bool gzip = clues.bytes.starts_with("\x1f\x8b");
    if (gzip && (usual == "step" || file.path().contains(QRegularExpression(R"((?i)\.(stp|step)\.(gz|z)$)")))) {
        return {"stpz"};
    }
    if (gzip && file.path().contains(QRegularExpression(R"((?i)\.wr[lz](\.gz)?$)"))) {
        return {"wrl", readVrml};
    }
    if (imported.contains(clues.extension) && !ownExtensions().contains(clues.extension)) {
        return {usual};
    }
    if (gzip) {
        throw problems::packed();
    }
    if (const Detected format = byImportedSignature(clues)) {
        return *format;
    }
    refuseLookalikesOfClouds(clues);
    if (const Detected format = byLook(clues)) {
        return *format;
    }
    throw FileError(ownExtensions().contains(clues.extension)
                        ? Diagnostic("content_not_of_format", "The content is not %1, nor any other known format.")
                              .with(clues.extension.toUpper().toStdString())
                        : Diagnostic("unknown_format", "The file is not in a supported format."));
}

} // namespace partscope
