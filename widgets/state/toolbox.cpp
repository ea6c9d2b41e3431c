#include "widgets/state/toolbox.h"

namespace partscope {

Tool::~Tool() {
    toolbox_.tools_.removeOne(this);
    if (toolbox_.grabbing_ == this) {
        toolbox_.grabbing_ = nullptr;
    }
}

void Tool::setInUse(bool inUse) {
    if (inUse == isInUse()) {
        return;
    }
    QList<Tool*>& tools = toolbox_.tools_;
    if (inUse) {
        tools.prepend(this);
        std::ranges::stable_sort(tools, std::greater(), &Tool::layer_);
    } else {
        if (toolbox_.grabbing_ == this) {
            toolbox_.release();
        }
        hover(std::nullopt);
        tools.removeOne(this);
    }
    redraw();
}

bool Tool::isInUse() const {
    return toolbox_.tools_.contains(this);
}

void Tool::redraw() const {
    Q_EMIT toolbox_.drawingChanged();
}

void Toolbox::draw(OverlayPainter& pad) const {
    std::for_each(tools_.rbegin(), tools_.rend(), [&](Tool* tool) { tool->draw(pad); });
}

std::optional<Qt::CursorShape> Toolbox::hover(std::optional<Pointer> pointer) const {
    std::optional<Qt::CursorShape> cursor;
    for (Tool* tool : tools_) {
        if (const auto shape = tool->hover(pointer); shape && pointer) {
            cursor = shape;
            pointer.reset();
        }
    }
    return cursor;
}

// A tool may change the list while it answers, so these go through a copy.

bool Toolbox::grab(const Pointer& pointer) {
    release();
    return std::ranges::any_of(QList(tools_), [&](Tool* tool) {
        grabbing_ = tool->grab(pointer) ? tool : nullptr;
        return grabbing_ != nullptr;
    });
}

void Toolbox::drag(const Pointer& pointer) const {
    if (grabbing_) {
        grabbing_->drag(pointer);
    }
}

void Toolbox::release() {
    if (Tool* tool = std::exchange(grabbing_, nullptr)) {
        tool->release();
    }
}

bool Toolbox::click(const Pointer& pointer) const {
    return std::ranges::any_of(QList(tools_), [&](Tool* tool) { return tool->click(pointer); });
}

MenuOffer Toolbox::menuAt(const Pointer& pointer) const {
    for (Tool* tool : QList(tools_)) {
        if (MenuOffer offer = tool->menuAt(pointer); !offer.actions.isEmpty()) {
            return offer;
        }
    }
    return {};
}

bool Toolbox::cancel() const {
    return std::ranges::any_of(QList(tools_), &Tool::cancel);
}

} // namespace partscope
