#pragma once

#include "render/annotation/overlay_painter.h"

#include <QAction>

namespace partscope {

struct Pointer {
    QPointF position;
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] Pixel pixel() const { return {position.x(), position.y()}; }
};

/// What a tool puts at the top of the viewport's context menu.
struct MenuOffer {
    QList<QAction*> actions;
    /// Whether the menu is about something other than a part, and has nothing else.
    bool standsAlone = false;
};

class Toolbox;

/// Something that draws over the viewport and may take its left button. What no tool takes navigates and selects.
class Tool {
public:
    /// Higher layers are drawn later and asked first.
    enum class Layer { Underneath, Panel, Readout, Picking, Labels, Handles, Crosshair };

    Tool(Toolbox& toolbox, Layer layer) : toolbox_(toolbox), layer_(layer) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool();

    void setInUse(bool inUse);
    [[nodiscard]] bool isInUse() const;

    virtual void draw(OverlayPainter& /*pad*/) {}
    /// Without a pointer, it has left or is over a higher tool. A tool that names a cursor hides the ones below.
    virtual std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& /*pointer*/) { return std::nullopt; }
    /// Whether the tool takes the drag that starts here.
    virtual bool grab(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release() {}
    virtual MenuOffer menuAt(const Pointer& /*pointer*/) { return {}; }
    // These two return whether the tool has dealt with it.
    virtual bool click(const Pointer& /*pointer*/) { return false; }
    virtual bool cancel() { return false; }

protected:
    void redraw() const;

private:
    friend class Toolbox;

    Toolbox& toolbox_;
    Layer layer_;
};

/// Passes the viewport's input on to the tools in use.
class Toolbox : public QObject {
    Q_OBJECT

public:
    void draw(OverlayPainter& pad) const;
    std::optional<Qt::CursorShape> hover(std::optional<Pointer> pointer) const;
    bool grab(const Pointer& pointer);
    void drag(const Pointer& pointer) const;
    void release();
    bool click(const Pointer& pointer) const;
    bool cancel() const;
    /// That of the highest tool that has one.
    [[nodiscard]] MenuOffer menuAt(const Pointer& pointer) const;

Q_SIGNALS:
    void drawingChanged();

private:
    friend class Tool;

    /// The highest first.
    QList<Tool*> tools_;
    Tool* grabbing_ = nullptr;
};

} // namespace partscope
