#pragma once

#include "io/import/cad/occt.h"
#include "io/import/cad/product.h"

#include <TDocStd_Document.hxx>
#include <functional>

namespace partscope::cad {

/// An empty document for a reader to fill, in millimetres.
Handle(TDocStd_Document) newXcafDocument();

/// A nameless assembly of the document's top-level products. Throws a `FileError` if they nest past the limit.
/// `hiddenUses` are placed shapes, and `finish` is called for each part.
Product productsOf(const Handle(TDocStd_Document)& document, const NumberedShapes& hiddenUses,
                   const std::function<void(Product&)>& finish = {});

} // namespace partscope::cad
