#pragma once

namespace partscope {

enum class DrawStyle { Shaded, ShadedWithEdges, Wireframe };

} // namespace partscope
