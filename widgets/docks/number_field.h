#pragma once

#include "scene/unit.h"

#include <QLabel>
#include <QLineEdit>

#include <cmath>

namespace partscope {

/// A number that is changed by typing, by the arrow keys or by dragging sideways on it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    NumberField(const QString& name, const QString& accessibleName);

    /// Shows the number, unless the user is typing another.
    void setValue(const std::optional<double>& value, int decimals);
    /// The same in millimetres, as is what is entered from then on. It is shown in `unit`, and may be typed in any.
    /// `step` is rounded in that unit.
    void setLength(const std::optional<double>& length, Unit unit, int decimals, double step);
    /// What a pixel of dragging, or an arrow key, adds.
    void setStep(double step) { step_ = step; }
    /// For a number that may be left out: none is an empty field, and emptying it is signalled.
    void allowEmpty() { mayBeEmpty_ = true; }
    /// A label for the field, in which "%1" follows the unit of a length.
    QLabel* caption(const QString& pattern);
    /// A number that is not above zero, or is above `most`, is refused; the second with `advice`.
    void requirePositive(double most = 1e9, const QString& advice = tr("That number is too large."));
    /// For a lower tolerance: a number typed without a sign is negative, and a positive one shows its plus.
    void setUsuallyNegative() { usuallyNegative_ = true; }
    /// A coloured edge, for the axis that the number is along.
    void setMark(const QColor& colour) { mark_ = colour; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// The receiver accepts the number by calling `setValue`.
    void entered(double value);
    void emptied();
    void dragStarted();
    void dragEnded();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        double x;
        double value;
        double step;
        bool started = false;
    };

    void commit();
    /// Of a number as it is shown. Returns why it is refused, if it is.
    QString enter(double shown);
    void setShown(const std::optional<double>& shown, int decimals);
    void showValue();

    double value_ = 0;
    bool mayBeEmpty_ = false;
    bool empty_ = false;
    bool usuallyNegative_ = false;
    int decimals_ = 3;
    double step_ = 1;
    /// Set if it must be positive.
    std::optional<double> most_;
    QString adviceIfMore_;
    std::optional<Unit> unit_;
    QLabel* caption_ = nullptr;
    QString pattern_;
    QColor mark_;
    std::optional<Drag> drag_;
};

} // namespace partscope
