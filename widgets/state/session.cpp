#include "widgets/state/session.h"

#include "widgets/state/comparer.h"

namespace partscope {

Session::Session()
    : comparer(
          std::make_unique<Comparer>(Comparer::Surroundings{tasks, preferences, workspace, displayed, rig, readings})) {
}

Session::~Session() = default;

} // namespace partscope
