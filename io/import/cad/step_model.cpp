#include "io/import/cad/step_model.h"

#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "scene/unit.h"

#include <Interface_Check.hxx>
#include <Interface_InterfaceModel.hxx>
#include <STEPConstruct_UnitContext.hxx>
#include <StepBasic_ConversionBasedUnit.hxx>
#include <StepBasic_MeasureWithUnit.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <StepBasic_SiUnit.hxx>
#include <StepData_StepModel.hxx>
#include <StepGeom_GeomRepContextAndGlobUnitAssCtxAndGlobUncertaintyAssCtx.hxx>
#include <StepGeom_GeometricRepresentationContextAndGlobalUnitAssignedContext.hxx>
#include <StepRepr_GlobalUnitAssignedContext.hxx>
#include <StepRepr_NextAssemblyUsageOccurrence.hxx>
#include <StepShape_FaceSurface.hxx>
#include <StepShape_ManifoldSolidBrep.hxx>
#include <StepShape_ShapeRepresentation.hxx>
#include <TCollection_HAsciiString.hxx>
#include <TransferBRep.hxx>
#include <Transfer_TransientProcess.hxx>
#include <XSControl_TransferReader.hxx>

#include <algorithm>

namespace partscope::cad::step {
namespace {

template <typename Entity>
std::vector<Handle(Entity)> all(const Handle(XSControl_WorkSession)& file) {
    std::vector<Handle(Entity)> found;
    const Handle(Interface_InterfaceModel)& model = file->Model();
    for (int number = 1; number <= model->NbEntities(); ++number) {
        if (auto entity = Handle(Entity)::DownCast(model->Value(number))) {
            found.push_back(std::move(entity));
        }
    }
    return found;
}

TopoDS_Shape shapeOf(const Handle(Standard_Transient)& entity, const Handle(XSControl_WorkSession)& file) {
    const Handle(Transfer_TransientProcess)& process = file->TransferReader()->TransientProcess();
    return process.IsNull() ? TopoDS_Shape() : TransferBRep::ShapeResult(process, entity);
}

/// 0 for a unit that is not a length. A foot may be defined in inches, and those in centimetres.
double millimetresIn(const Handle(Standard_Transient)& unit, int conversionsLeft = 4) {
    if (const auto metric = Handle(StepBasic_SiUnit)::DownCast(unit); metric && metric->Name() == StepBasic_sunMetre) {
        return 1000 * (metric->HasPrefix() ? STEPConstruct_UnitContext::ConvertSiPrefix(metric->Prefix()) : 1);
    }
    const auto converted = Handle(StepBasic_ConversionBasedUnit)::DownCast(unit);
    const auto factor =
        converted
            ? Handle(StepBasic_MeasureWithUnit)::DownCast(Handle(Standard_Transient)(converted->ConversionFactor()))
            : nullptr;
    if (!factor || conversionsLeft == 0) {
        return 0;
    }
    return factor->ValueComponent() * millimetresIn(factor->UnitComponent().Value(), conversionsLeft - 1);
}

Handle(StepRepr_GlobalUnitAssignedContext) unitsOf(const Handle(Standard_Transient)& context) {
    using WithUncertainty = StepGeom_GeomRepContextAndGlobUnitAssCtxAndGlobUncertaintyAssCtx;
    using Without = StepGeom_GeometricRepresentationContextAndGlobalUnitAssignedContext;
    if (const auto combined = Handle(WithUncertainty)::DownCast(context)) {
        return combined->GlobalUnitAssignedContext();
    }
    if (const auto combined = Handle(Without)::DownCast(context)) {
        return combined->GlobalUnitAssignedContext();
    }
    return Handle(StepRepr_GlobalUnitAssignedContext)::DownCast(context);
}

} // namespace

std::optional<QString> declaredUnit(const Handle(XSControl_WorkSession)& file) {
    std::map<QString, int> votes;
    for (const auto& representation : all<StepShape_ShapeRepresentation>(file)) {
        const auto units = unitsOf(representation->ContextOfItems());
        // The plain kind usually holds only an assembly's placements.
        const bool hasGeometry = !representation->IsInstance(STANDARD_TYPE(StepShape_ShapeRepresentation));
        for (int number = 1; units && units->Units() && number <= units->NbUnits(); ++number) {
            if (const double millimetres = millimetresIn(units->UnitsValue(number)); millimetres > 0) {
                votes[unitName(millimetres)] += hasGeometry ? 1 : 0;
            }
        }
    }
    const auto winner = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    return winner == votes.end() ? std::nullopt : std::optional(winner->first);
}

void checkAssemblies(const Handle(XSControl_WorkSession)& file) {
    AssemblyGraph graph;
    const Handle(Interface_InterfaceModel)& model = file->Model();
    for (const auto& use : all<StepRepr_NextAssemblyUsageOccurrence>(file)) {
        if (use->RelatingProductDefinition() && use->RelatedProductDefinition()) {
            graph[model->Number(use->RelatingProductDefinition())].push_back(
                model->Number(use->RelatedProductDefinition()));
        }
    }
    checkAssemblyGraph(graph);
}

Diagnostics losses(const Handle(XSControl_WorkSession)& file) {
    Diagnostics warnings;
    // Syntax errors and references to entities that are not there.
    if (const Handle(Interface_Check) check = file->Model()->GlobalCheck(); check->HasFailed()) {
        warnOf(warnings, problems::partlyRead(), QStringList{QString::fromUtf8(check->CFail(1)).simplified()});
    }
    const auto lost = std::ranges::count_if(all<StepShape_FaceSurface>(file),
                                            [&](const auto& face) { return shapeOf(face, file).IsNull(); });
    warnOf(warnings, problems::unreadFaces(), lost);
    return warnings;
}

std::map<int, TopoDS_Shape> shapesByEntity(const Handle(XSControl_WorkSession)& file) {
    std::map<int, TopoDS_Shape> shapes;
    const auto model = Handle(StepData_StepModel)::DownCast(file->Model());
    for (int number = 1; number <= model->NbEntities(); ++number) {
        if (const TopoDS_Shape shape = shapeOf(model->Value(number), file); !shape.IsNull()) {
            shapes[model->IdentLabel(model->Value(number))] = shape;
        }
    }
    return shapes;
}

std::map<const TopoDS_TShape*, QString> bodyNames(const Handle(XSControl_WorkSession)& file) {
    std::map<const TopoDS_TShape*, QString> names;
    for (const auto& body : all<StepShape_ManifoldSolidBrep>(file)) {
        const QString name = body->Name() ? QString::fromUtf8(body->Name()->ToCString()).trimmed() : QString();
        if (const TopoDS_Shape shape = shapeOf(body, file); !shape.IsNull() && name != "NONE") {
            names[shape.TShape().get()] = name;
        }
    }
    return names;
}

} // namespace partscope::cad::step
