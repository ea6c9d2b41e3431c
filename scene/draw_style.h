#pragma once

#include <QStringList>

namespace partscope {

enum class DrawStyle { Shaded, ShadedWithEdges, Wireframe, HiddenLinesRemoved, HiddenLinesDashed };

/// As they are stored and typed.
inline const QStringList& drawStyleNames() {
    static const QStringList names{"shaded", "edges", "wireframe", "hidden-line", "hidden-dashed"};
    return names;
}

/// Whether surfaces only hide lines, and have the colour of the paper.
constexpr bool isOnPaper(DrawStyle style) {
    return style == DrawStyle::HiddenLinesRemoved || style == DrawStyle::HiddenLinesDashed;
}

enum class TangentEdges { Shown, Faint, Hidden };

} // namespace partscope
