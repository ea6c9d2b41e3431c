#pragma once

#include <QPainter>
#include <QWidget>

namespace partscope {

/// Shows one of the report's drawings.
class Chart : public QWidget {
public:
    using Drawing = std::function<void(QPainter&, const QRectF& area, const QColor& text)>;

    Chart(const QString& accessibleName, int height) {
        setAccessibleName(accessibleName);
        setMinimumHeight(height);
    }

    void setDrawing(Drawing drawing) {
        drawing_ = std::move(drawing);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (drawing_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            drawing_(painter, rect(), palette().color(QPalette::WindowText));
        }
    }

private:
    Drawing drawing_;
};

} // namespace partscope
