#include "io/common/gzip.h"
#include "io/common/messages.h"
#include "io/common/zip_archive.h"
#include "io/import/cad/cad_files.h"
#include "io/import/cad/step/presentation.h"
#include "io/import/cad/step/tessellated.h"
#include "io/import/cad/step_model.h"
#include "io/import/cad/xcaf.h"
#include "io/import/file_digest.h"
#include "io/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <STEPCAFControl_ExternFile.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <STEPConstruct_ExternRefs.hxx>

#include "io/import/cad/crowded_faces.h"
#include <future>
#include <memory>
#include <set>
#include <sstream>
#include <vector>

namespace partscope::cad {
namespace {

QStringList stepEntries(const QStringList& all) {
    QStringList names;
    for (const QString& name : all) {
        if (all.size() == 1 || QStringList{"stp", "step", "p21"}.contains(QFileInfo(name).suffix().toLower())) {
            // ISO 10303-21 gives the root of an archive this name.
            names.insert(name == "ISO-10303.p21" ? 0 : names.size(), name);
        }
    }
    return names;
}

std::string fromZip(const QString& path, Diagnostics& warnings) {
    ZipArchive archive(path);
    const QStringList names = stepEntries(archive.names());
    if (names.isEmpty()) {
        throw FileError(Diagnostic("no_step_in_archive", "The archive holds no STEP file."));
    }
    warnOf(warnings, problems::partlyRead(), names.mid(1));
    return archive.read(names.front(), {});
}

/// The STEP text in a gzip, zip or plain file. Throws a `FileError` if it expands far more than STEP text does.
std::string unpackedStep(const QString& path, Diagnostics& warnings) {
    QFile file(path);
    const bool isZip = file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
    return isZip ? fromZip(path, warnings) : gunzipped(path);
}

Diagnostic unreadableReferences() {
    return Diagnostic("unreadable_references", "Referenced files that cannot be read: %1");
}

/// `path` is where the files that it refers to are looked for.
void parse(STEPControl_Reader& reader, std::string text, const QString& path) {
    const std::size_t start = text.find("ISO-10303-21");
    if (start == std::string::npos) {
        throw problems::notOfFormat("STEP");
    }
    const std::string_view lastWord = "END-ISO-10303-21";
    const std::size_t end = text.rfind(lastWord);
    if (end == std::string::npos || end < start) {
        throw problems::cutShort();
    }
    // The parser trips over a byte-order mark before the text, and over padding or a signature after it.
    text.erase(end + lastWord.size()).erase(0, start).append(";\n");
    std::istringstream stream(std::move(text));
    if (reader.ReadStream(QFile::encodeName(path).constData(), stream) != IFSelect_RetDone) {
        throw problems::notOfFormat("STEP");
    }
}

/// Visits the files that a STEP file refers to before Open CASCADE does, which would open anything and follow a
/// circle for ever.
class References {
public:
    References(const ImportJob& job, CadDocument& document) : job_(job), document_(document) {}

    void follow(const Handle(XSControl_WorkSession)& file, const QString& path) {
        chain_ << QFileInfo(path).canonicalFilePath();
        limits::checkNesting(chain_.size() + 1);
        step::checkAssemblies(file);
        STEPConstruct_ExternRefs references(file);
        references.LoadExternRefs();
        for (int number = 1; number <= references.NbExternRefs(); ++number) {
            const QString name = QString::fromUtf8(references.FileName(number));
            const QString target = QFileInfo(path).dir().absoluteFilePath(name);
            // Some writers list the file itself, and Open CASCADE passes over that.
            if (!name.isEmpty() && target != path) {
                visit(target);
            }
        }
        chain_.removeLast();
    }

    [[nodiscard]] const QStringList& unreadable() const { return unreadable_; }

private:
    void visit(const QString& path) {
        const QFileInfo file(path);
        if (chain_.contains(file.canonicalFilePath())) {
            throw problems::containsItself();
        }
        if (file.exists() && !file.isFile()) {
            throw FileError(unreadableReferences().with(file.fileName().toStdString()));
        }
        if (!seen_.insert(path).second) {
            return;
        }
        const QString relative = QFileInfo(job_.path).dir().relativeFilePath(path);
        document_.dependencies.push_back({relative, fileDigest(path)});
        job_.addInput(file.size());
        STEPControl_Reader reader;
        try {
            parse(reader, fileContent(path), path);
        } catch (const FileError&) {
            unreadable_ << relative;
            return;
        }
        follow(reader.WS(), path);
    }

    const ImportJob& job_;
    CadDocument& document_;
    QStringList chain_;
    std::set<QString> seen_;
    QStringList unreadable_;
};

void takeNotes(const Handle(XSControl_WorkSession)& file, CadDocument& document) {
    addWarnings(document.warnings, step::losses(file));
    document.bodyNames.merge(step::bodyNames(file));
    if (!document.unit) {
        document.unit = step::declaredUnit(file);
    }
}

} // namespace

CadDocument readStep(const ImportJob& job, const Message_ProgressRange& progress) {
    CadDocument document;
    std::string text = unpackedStep(job.path, document.warnings);
    job.addInput(std::max<qint64>(0, std::ssize(text) - QFileInfo(job.path).size()));

    STEPCAFControl_Reader reader;

    reader.SetLayerMode(false);
    reader.SetPropsMode(false);
    reader.SetGDTMode(false);
    reader.SetMatMode(false);
    reader.SetViewMode(false);
    const StepText entities(text);
    TessellatedBodies tessellated(entities);

    parse(reader.ChangeReader(), tessellated.changesText() ? tessellated.textWithPoints() : std::move(text), job.path);
    // Nothing else asks for an entity until this is in.
    std::future<ReadPmi> pmi = std::async(std::launch::async, [&] { return readPmi(entities); });
    References references(job, document);
    references.follow(reader.Reader().WS(), job.path);
    QStringList unreadable = references.unreadable();

    Handle(TDocStd_Document) xcaf = newXcafDocument();
    // Open CASCADE reports no progress from within an assembly, so its solids are counted as they are healed.
    const auto solids = static_cast<double>(entities.all("MANIFOLD_SOLID_BREP").size());
    Message_ProgressScope steps(progress, nullptr, solids + 1);
    const Message_ProgressRange own = steps.Next();
    healCrowdedFacesQuickly([&] { steps.Next(); });
    reader.Transfer(xcaf, own);
    healCrowdedFacesQuickly([] {});
    document.pmi = pmi.get();
    std::map<int, TopoDS_Shape> shapes = step::shapesByEntity(reader.Reader().WS());
    for (const char* type : {"ADVANCED_FACE", "FACE_SURFACE"}) {
        for (const int id : entities.all(type)) {
            for (const TopoDS_Shape& face : shapesIn(shapes[id], TopAbs_FACE)) {
                document.faceEntities[face.TShape().get()] = id;
            }
        }
    }

    NumberedShapes hiddenUses;
    for (const int id : invisibleIn(entities)) {
        if (shapes[id].IsNull()) {
            continue;
        }
        if (entities[id].is("NEXT_ASSEMBLY_USAGE_OCCURRENCE") ||
            entities[id].is("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION") || entities[id].is("MAPPED_ITEM")) {
            hiddenUses.Add(shapes[id]);
        } else if (entities[id].records.size() == 1) {
            document.hidden.add(shapes[id]);
        }
    }
    warnOf(
        document.warnings,
        Diagnostic("step_triangles_unread", "Bodies that are only triangles and belong to no part were skipped: %1."),
        tessellated.findPoints([&](int id) { return shapes[id]; }));
    document.root = productsOf(xcaf, hiddenUses, [&](Product& part) { tessellated.exchange(part, document); });
    takeNotes(reader.Reader().WS(), document);
    for (const Handle(STEPCAFControl_ExternFile)& external : reader.ExternFiles()) {
        if (external->GetLoadStatus() == IFSelect_RetDone) {
            takeNotes(external->GetWS(), document);
        } else {
            unreadable << QString::fromUtf8(external->GetName()->ToCString());
        }
    }
    warnOf(document.warnings, unreadableReferences(), unreadable);
    return document;
}

} // namespace partscope::cad
