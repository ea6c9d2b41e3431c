#pragma once

#include "io/import/cad/product.h"

#include <TDocStd_Document.hxx>

namespace partscope::cad {

/// An empty document for a reader to fill, in millimetres.
Handle(TDocStd_Document) newXcafDocument();

/// A nameless assembly of the document's top-level products. Throws a `FileError` if they nest past the limit.
Product productsOf(const Handle(TDocStd_Document)& document);

} // namespace partscope::cad
