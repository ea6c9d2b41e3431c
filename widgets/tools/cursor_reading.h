#pragma once

#include "widgets/state/toolbox.h"

namespace partscope {

/// Writes beside the cursor what a colour map says there.
class CursorReading : public Tool {
public:
    /// Empty where there is nothing to say.
    using Read = std::function<QString(const Pointer&)>;

    CursorReading(Toolbox& toolbox, Read read) : Tool(toolbox, Layer::Readout), read_(std::move(read)) {}

    /// For when what was read is out of date.
    void clear() { hover(std::nullopt); }

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;

private:
    Read read_;
    QString text_;
    QPointF cursor_;
};

} // namespace partscope
