#pragma once

#include "io/import/cad/product.h"
#include "io/import/cad/step/step_text.h"
#include <functional>

namespace partscope::cad {

/// The triangles of a tessellated face or surface set, in the file's unit.
Mesh trianglesOf(const StepText& text, const StepEntity& set);

/// The bodies that an AP242 file has only as triangles, which Open CASCADE reads from 7.7 on. For the sake of its
/// assemblies and units, each is handed to it as a single point, which is exchanged for the body afterwards.
class TessellatedBodies {
public:
    explicit TessellatedBodies(const StepText& text);

    [[nodiscard]] bool changesText() const { return !definitions_.empty(); }
    /// Also without the lists of all that is tessellated, which we read ourselves.
    [[nodiscard]] std::string textWithPoints() const;
    /// `shapeOf` gives what the transfer made of an entity.
    /// Returns how many bodies did not arrive, and have no exact twin.
    std::size_t findPoints(const std::function<TopoDS_Shape(int)>& shapeOf);
    /// A part that has exact faces too keeps only those.
    void exchange(Product& part, CadDocument& document);

private:
    struct Entry {
        int id;
        double millimetres;
    };

    TopoDS_Shape shapeFor(const Entry& body, const TopLoc_Location& location, Product& part) const;

    const StepText& text_;
    std::vector<Entry> bodies_;
    std::map<int, std::string> definitions_;
    std::map<const TopoDS_TShape*, Entry> ofPoint_;
    /// The styled item of each entity that has one.
    std::map<int, int> stylesOf_;
};

} // namespace partscope::cad
