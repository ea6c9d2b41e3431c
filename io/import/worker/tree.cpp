#include "io/import/worker/tree.h"

#include "io/common/messages.h"
#include "io/limits.h"

namespace partscope {

int addNode(Model& model, Node node, std::size_t depth) {
    if (depth >= limits::nesting) {
        throw Read::nestedTooDeeply();
    }
    if (model.nodes.size() >= limits::nodes) {
        throw Read::tooManyParts();
    }
    model.nodes.push_back(std::move(node));
    return static_cast<int>(model.nodes.size()) - 1;
}

void dropIfBare(Model& model, int index) {
    if (index > 0 && index + 1 == std::ssize(model.nodes) && model.nodes.back().mesh < 0) {
        model.nodes.pop_back();
    }
}

} // namespace partscope
