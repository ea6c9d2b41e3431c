#include "io/file_error.h"
#include "io/import/cad/cad_files.h"
#include "io/import/cad/file_content.h"
#include "io/import/cad/sewing.h"
#include "io/import/cad/xcaf.h"
#include "io/import/import_text.h"
#include "scene/unit.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESEntity.hxx>
#include <IGESData_IGESModel.hxx>
#include <IGESToBRep.hxx>
#include <Interface_Check.hxx>
#include <Message_ProgressScope.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

namespace partscope::cad {
namespace {

/// The last record counts the records of the four sections before it. Open CASCADE reads on without them.
QStringList checkLength(const QByteArray& content) {
    constexpr qsizetype recordSize = 80;
    const auto counts = QRegularExpression(R"(S([ \d]{7})G([ \d]{7})D([ \d]{7})P([ \d]{7}))")
                            .match(QString::fromLatin1(content.right(50 * recordSize)));
    if (!counts.hasMatch()) {
        throw FileError(content.mid(72, 1) == "S" ? ImportText::cutShort() : ImportText::notOfFormat("IGES"));
    }
    qsizetype declared = 0;
    for (int section = 1; section <= 4; ++section) {
        declared += counts.captured(section).toInt();
    }
    // Some files have no line ends.
    const QByteArray records = content.first(content.lastIndexOf(counts.captured().toLatin1()));
    const qsizetype lines = std::max(records.count('\n'), records.count('\r'));
    if ((lines > 0 ? lines : records.size() / recordSize) < declared) {
        return {ImportText::tr("The file has fewer lines than it declares, so parts may be missing.")};
    }
    return {};
}

/// Returns warnings.
QStringList loadIges(IGESCAFControl_Reader& reader, QString path) {
    QByteArray content = QByteArray::fromStdString(fileContent(path));
    // Open CASCADE counts columns in bytes, and reads only from a file.
    QTemporaryFile unmarked;
    if (const QByteArray byteOrderMark = "\xef\xbb\xbf"; content.startsWith(byteOrderMark)) {
        content.remove(0, byteOrderMark.size());
        if (!unmarked.open() || unmarked.write(content) != content.size() || !unmarked.flush()) {
            throw FileError(unmarked.errorString());
        }
        path = unmarked.fileName();
    }
    QStringList warnings = checkLength(content);
    if (reader.ReadFile(QFile::encodeName(path).constData()) != IFSelect_RetDone) {
        throw FileError(ImportText::notOfFormat("IGES"));
    }
    return warnings;
}

QStringList losses(const IGESCAFControl_Reader& reader) {
    QStringList warnings;
    const Handle(IGESData_IGESModel) model = reader.IGESModel();
    const Handle(Transfer_TransientProcess) process = reader.WS()->TransferReader()->TransientProcess();
    std::size_t lost = 0;
    for (int number = 1; number <= model->NbEntities(); ++number) {
        const Handle(IGESData_IGESEntity) entity = model->Entity(number);
        const Handle(Interface_Check) check = process ? process->Check(entity) : nullptr;
        const bool failed = model->IsErrorEntity(number) || (check && check->HasFailed());
        const bool isSurface = IGESToBRep::IsTopoSurface(entity) || IGESToBRep::IsBRepEntity(entity);
        if (failed && isSurface && (!process || TransferBRep::ShapeResult(process, entity).IsNull())) {
            ++lost;
        }
    }
    if (lost > 0) {
        warnings << ImportText::unreadFaces(lost);
    }
    return warnings;
}

} // namespace

CadDocument readIges(const ImportJob& job, const Message_ProgressRange& progress) {
    IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    const QStringList warnings = loadIges(reader, job.path);
    Message_ProgressScope steps(progress, nullptr, 2);
    Handle(TDocStd_Document) xcaf = newXcafDocument();
    reader.Transfer(xcaf, steps.Next());
    const IGESData_GlobalSection& header = reader.IGESModel()->GlobalSection();
    return {.root = sewn(productsOf(xcaf), header.Resolution() * header.UnitValue(), steps.Next()),
            .unit = unitName(header.UnitValue()),
            .warnings = warnings + losses(reader)};
}

} // namespace partscope::cad
