#include "io/common/messages.h"
#include "io/import/cad/cad_files.h"
#include "io/import/cad/closed_runs.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/product.h"
#include "io/import/cad/solids_of_shells.h"
#include "io/import/cad/tessellation.h"
#include "io/import/cad/xcaf.h"
#include "scene/unit.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <BRepBuilderAPI_Sewing.hxx>
#include <BRep_Builder.hxx>
#include <IGESBasic_Group.hxx>
#include <IGESBasic_SingularSubfigure.hxx>
#include <IGESBasic_SubfigureDef.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <IGESData_IGESEntity.hxx>
#include <IGESData_IGESModel.hxx>
#include <IGESToBRep.hxx>
#include <Interface_Check.hxx>
#include <Interface_EntityIterator.hxx>
#include <Interface_ReportEntity.hxx>
#include <Message_ProgressRange.hxx>
#include <Message_ProgressScope.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeShape.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>
#include <XSControl_WorkSession.hxx>

#include <algorithm>
#include <iterator>

namespace partscope::cad {
namespace {

bool has(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
    return !shape.IsNull() && TopExp_Explorer(shape, type).More();
}

bool hasSolid(const Product& product) {
    return has(product.shape, TopAbs_SOLID) ||
           std::ranges::any_of(product.instances, [](const Instance& inner) { return hasSolid(*inner.product); });
}

/// Adds what `instance` places to `part`, with colours face by face.
void flattenInto(Product& part, const Instance& instance, std::optional<Colour> inherited) {
    const Product& product = *instance.product;
    if (!product.shape.IsNull()) {
        TopoDS_Builder().Add(part.shape, product.shape.Moved(instance.location, false));
        const FaceColours colours(product, instance.colour, inherited);
        for (const TopoDS_Shape& face : shapesIn(product.shape, TopAbs_FACE)) {
            if (const std::optional<Colour> colour = colours.of(face)) {
                part.colouredShapes.push_back({face.Moved(instance.location, false), *colour});
            }
        }
    }
    for (const Instance& inner : product.instances) {
        flattenInto(part, {inner.product, instance.location * inner.location, inner.colour},
                    product.colourWith(instance.colour, inherited));
    }
}

/// Joins the loose faces that IGES describes most parts by, and makes solids of the shells that close. Faces are joined
/// within the smallest group that they close in, so that parts which touch stay apart.
class Sewer {
public:
    /// `resolution` is the gap that the file says it may have. What is sewn from hidden faces is added to those.
    Sewer(double resolution, HiddenShapes& hidden, const Message_ProgressRange& progress)
        : resolution_(resolution), hidden_(hidden), progress_(progress, nullptr, 4, true) {}

    Product sew(const Product& product) {
        if (!product.shape.IsNull()) {
            // A single face waits for its neighbours.
            return shapesIn(product.shape, TopAbs_FACE).size() > 1 ? sewPart(product) : product;
        }
        Product assembly{product.name, product.colour};
        std::vector<Instance> open;
        for (Instance instance : product.instances) {
            std::shared_ptr<const Product>& known = done_[instance.product.get()];
            if (!known) {
                known = std::make_shared<const Product>(sew(*instance.product));
            }
            instance.product = known;
            (hasSolid(*known) || instance.isHidden ? assembly.instances : open).push_back(std::move(instance));
        }
        if (open.empty()) {
            return assembly;
        }
        Product joined{.shape = compoundOf({})};
        for (const Instance& instance : open) {
            flattenInto(joined, instance, std::nullopt);
        }
        joined = sewPart(joined);
        if (!hasSolid(joined) && std::ranges::all_of(open, isSheetOfItsOwn)) {
            assembly.instances.insert(assembly.instances.end(), open.begin(), open.end());
        } else if (assembly.instances.empty()) {
            assembly.shape = joined.shape;
            assembly.colouredShapes = std::move(joined.colouredShapes);
        } else {
            assembly.instances.push_back({std::make_shared<const Product>(std::move(joined))});
        }
        return assembly;
    }

private:
    static bool isSheetOfItsOwn(const Instance& instance) {
        return instance.product->shape.IsNull() || shapesIn(instance.product->shape, TopAbs_FACE).size() > 1;
    }

    TopoDS_Shape sewFaces(const std::vector<TopoDS_Shape>& faces, TopTools_DataMapOfShapeShape& sewnFaces) {
        const double size = roughSize(compoundOf(faces));
        const double tolerance = std::clamp(resolution_, 1e-5 * size, 1e-4 * size);
        const std::vector<std::vector<TopoDS_Shape>> runs = closedRunsOf(faces, tolerance);
        Message_ProgressScope steps(progress_.Next(), nullptr, static_cast<double>(runs.size()));
        std::vector<TopoDS_Shape> shells;
        for (const std::vector<TopoDS_Shape>& run : runs) {
            BRepBuilderAPI_Sewing sewing(tolerance);
            sewing.Load(compoundOf(run));
            sewing.Perform(steps.Next());
            shells.push_back(sewing.SewedShape());
            for (const TopoDS_Shape& face : run) {
                sewnFaces.Bind(face, sewing.IsModifiedSubShape(face) ? sewing.ModifiedSubShape(face) : face);
            }
        }
        std::erase_if(shells, [](const TopoDS_Shape& shell) { return shell.IsNull(); });
        return withSolids(compoundOf(shells));
    }

    Product sewPart(const Product& part) {
        const std::vector<TopoDS_Shape> loose = looseShapesIn(part.shape, TopAbs_FACE, TopAbs_SOLID);
        if (loose.empty()) {
            return part;
        }
        std::vector<TopoDS_Shape> shapes = shapesIn(part.shape, TopAbs_SOLID);
        TopTools_DataMapOfShapeShape sewnFaces;
        for (const bool hidden : {false, true}) {
            std::vector<TopoDS_Shape> faces = loose;
            std::erase_if(faces, [&](const TopoDS_Shape& face) { return hidden_.contains(face) != hidden; });
            if (!faces.empty()) {
                shapes.push_back(sewFaces(faces, sewnFaces));
                if (hidden) {
                    hidden_.add(shapes.back());
                }
            }
        }
        std::ranges::copy(looseShapesIn(part.shape, TopAbs_EDGE, TopAbs_FACE), std::back_inserter(shapes));
        Product result{part.name, part.colour, compoundOf(shapes)};
        const FaceColours colours(part, std::nullopt, std::nullopt);
        for (const TopoDS_Shape& face : shapesIn(part.shape, TopAbs_FACE)) {
            const TopoDS_Shape now = sewnFaces.IsBound(face) ? sewnFaces.Find(face) : face;
            if (const std::optional<Colour> colour = colours.of(face); colour && !now.IsNull()) {
                result.colouredShapes.push_back({now, *colour});
            }
        }
        return result;
    }

    double resolution_;
    HiddenShapes& hidden_;
    Message_ProgressScope progress_;
    std::map<const Product*, std::shared_ptr<const Product>> done_;
};

/// The last record counts the records of the four sections before it. Open CASCADE reads on without them.
Diagnostics checkLength(const QByteArray& content) {
    constexpr qsizetype recordSize = 80;
    const auto counts = QRegularExpression(R"(S([ \d]{7})G([ \d]{7})D([ \d]{7})P([ \d]{7}))")
                            .match(QString::fromLatin1(content.right(50 * recordSize)));
    if (!counts.hasMatch()) {
        throw content.mid(72, 1) == "S" ? problems::cutShort() : problems::notOfFormat("IGES");
    }
    qsizetype declared = 0;
    for (int section = 1; section <= 4; ++section) {
        declared += counts.captured(section).toInt();
    }
    // Some files have no line ends.
    const QByteArray records = content.first(content.lastIndexOf(counts.captured().toLatin1()));
    const qsizetype lines = std::max(records.count('\n'), records.count('\r'));
    if ((lines > 0 ? lines : records.size() / recordSize) < declared) {
        return {
            Diagnostic("iges_lines_missing", "The file has fewer lines than it declares, so parts may be missing.")};
    }
    return {};
}

/// Returns warnings.
Diagnostics loadIges(IGESCAFControl_Reader& reader, QString path) {
    QByteArray content = QByteArray::fromStdString(fileContent(path));
    // Open CASCADE counts columns in bytes, and reads only from a file.
    QTemporaryFile unmarked;
    if (const QByteArray byteOrderMark = "\xef\xbb\xbf"; content.startsWith(byteOrderMark)) {
        content.remove(0, byteOrderMark.size());
        if (!unmarked.open() || unmarked.write(content) != content.size() || !unmarked.flush()) {
            throw FileError(systemError(unmarked.errorString()));
        }
        path = unmarked.fileName();
    }
    Diagnostics warnings = checkLength(content);
    if (reader.ReadFile(QFile::encodeName(path).constData()) != IFSelect_RetDone) {
        throw problems::notOfFormat("IGES");
    }
    return warnings;
}

/// Adds what the file blanks to `hidden`, and returns the blanked instances. What a surface or solid is made of is
/// often blanked too, so only those entities count that stand alone or in a group.
NumberedShapes findBlanked(const IGESCAFControl_Reader& reader, HiddenShapes& hidden) {
    const Handle(IGESData_IGESModel) model = reader.IGESModel();
    const Handle(Transfer_TransientProcess) process = reader.WS()->TransferReader()->TransientProcess();
    const auto isGroup = [](const Handle(Standard_Transient)& entity) {
        return entity->IsKind(STANDARD_TYPE(IGESBasic_Group)) || entity->IsKind(STANDARD_TYPE(IGESBasic_SubfigureDef));
    };
    NumberedShapes uses;
    for (int number = 1; process && number <= model->NbEntities(); ++number) {
        const Handle(IGESData_IGESEntity) entity = model->Entity(number);
        const TopoDS_Shape shape = entity->BlankStatus() == 1 && !isGroup(entity)
                                       ? TransferBRep::ShapeResult(process, entity)
                                       : TopoDS_Shape();
        if (shape.IsNull()) {
            continue;
        }
        bool counts = process->RootIndex(entity) > 0;
        for (Interface_EntityIterator owners = reader.WS()->Sharings(entity); owners.More(); owners.Next()) {
            counts |= isGroup(owners.Value());
        }
        if (counts && entity->IsKind(STANDARD_TYPE(IGESBasic_SingularSubfigure))) {
            uses.Add(shape);
        } else if (counts) {
            hidden.add(shape);
        }
    }
    return uses;
}

/// Some programs leave out the range of a spline's parameters. Open CASCADE goes by the knots, yet counts that an
/// error.
void forgiveMissingRanges(const Handle(IGESData_IGESModel)& model) {
    const QRegularExpression aboutRange("(start|end)ing (value|parameter)", QRegularExpression::CaseInsensitiveOption);
    for (int number = 1; number <= model->NbEntities(); ++number) {
        if (!model->IsErrorEntity(number)) {
            continue;
        }
        const Handle(Interface_Check) check = model->ReportEntity(number)->Check();
        bool onlyRange = true;
        for (int fail = 1; fail <= check->NbFails(); ++fail) {

            onlyRange &= aboutRange.match(check->CFail(fail)).hasMatch();
        }
        if (onlyRange) {
            model->ClearReportEntity(number);
        }
    }
}

std::size_t lostFaces(const IGESCAFControl_Reader& reader) {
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
    return lost;
}

} // namespace

CadDocument readIges(const ImportJob& job, const Message_ProgressRange& progress) {
    IGESCAFControl_Reader reader;
    reader.SetLayerMode(false);
    Diagnostics warnings = loadIges(reader, job.path);
    forgiveMissingRanges(reader.IGESModel());
    Message_ProgressScope steps(progress, nullptr, 2);
    Handle(TDocStd_Document) xcaf = newXcafDocument();
    reader.Transfer(xcaf, steps.Next());
    warnOf(warnings, problems::unreadFaces(), lostFaces(reader));
    const IGESData_GlobalSection& header = reader.IGESModel()->GlobalSection();
    CadDocument document{.unit = unitName(header.UnitValue()), .warnings = warnings};
    const Product root = productsOf(xcaf, findBlanked(reader, document.hidden));
    document.root = Sewer(header.Resolution() * header.UnitValue(), document.hidden, steps.Next()).sew(root);
    return document;
}

} // namespace partscope::cad
