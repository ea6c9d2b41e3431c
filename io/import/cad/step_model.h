#pragma once

#include "geometry/diagnostic.h"
#include "io/import/cad/product.h"

#include <XSControl_WorkSession.hxx>

// What the entities of one parsed STEP file say, beyond what Open CASCADE transfers.
namespace partscope::cad::step {

/// The length unit that most of its geometry is in.
std::optional<QString> declaredUnit(const Handle(XSControl_WorkSession)& file);

/// Throws a `FileError` for an assembly that contains itself or is past the limits. Call it before the transfer,
/// which would never end.
void checkAssemblies(const Handle(XSControl_WorkSession)& file);

/// After the transfer: a warning for each kind of thing that did not arrive.
Diagnostics losses(const Handle(XSControl_WorkSession)& file);

/// After the transfer.
std::map<const TopoDS_TShape*, QString> bodyNames(const Handle(XSControl_WorkSession)& file);

/// After the transfer: what has been made of each entity, by its number in the file.
std::map<int, TopoDS_Shape> shapesByEntity(const Handle(XSControl_WorkSession)& file);

} // namespace partscope::cad::step
