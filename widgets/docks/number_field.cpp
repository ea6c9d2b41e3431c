#include "widgets/docks/number_field.h"

#include "report/text/number_text.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/messages.h"
#include "widgets/state/typed_number.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace partscope {

NumberField::NumberField(const QString& name, const QString& accessibleName) {
    named(this, name, accessibleName);
    setToolTip(tr("%1: type a number, or drag sideways").arg(accessibleName));
    // A click must not take the focus before it is known not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setTextMargins(2, 0, 0, 0);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-000.00") + 10, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(const std::optional<double>& value, int decimals) {
    unit_.reset();
    setShown(value, decimals);
}

void NumberField::setLength(const std::optional<double>& length, Unit unit, int decimals, double step) {
    unit_ = unit;
    step_ = roundStep(step / millimetresPer(unit));
    if (caption_) {
        caption_->setText(pattern_.arg(symbol(unit)));
    }
    setShown(length ? std::optional(*length / millimetresPer(unit)) : std::nullopt, decimals);
}

void NumberField::setShown(const std::optional<double>& shown, int decimals) {
    empty_ = !shown;
    value_ = shown.value_or(0);
    decimals_ = decimals;
    if (!isModified()) {
        showValue();
    }
}

QLabel* NumberField::caption(const QString& pattern) {
    pattern_ = pattern;
    return caption_ = quietLabel(pattern);
}

void NumberField::requirePositive(double most, const QString& advice) {
    most_ = most;
    adviceIfMore_ = advice;
}

void NumberField::showValue() {
    const QString shown =
        empty_ ? QString() : (usuallyNegative_ && value_ > 0 ? "+" : "") + shortText(value_, decimals_);
    if (isModified() || shown != text()) {
        setText(shown);
        setCursorPosition(0);
        if (hasFocus()) {
            selectAll();
        }
    }
}

void NumberField::commit() {
    // What is shown is rounded, so entering it unchanged would move the part.
    if (!isModified()) {
        return;
    }
    const QString typed = text();
    showValue();
    if (mayBeEmpty_ && typed.trimmed().isEmpty()) {
        Q_EMIT emptied();
        return;
    }
    const TypedNumber number = numberFrom(typed, unit_);
    const bool negated = usuallyNegative_ && !typed.trimmed().startsWith('+');
    const QString problem =
        number.problem.isEmpty() ? enter(negated ? -std::abs(number.value) + 0.0 : number.value) : number.problem;
    if (!problem.isEmpty()) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(problem), this);
    }
}

QString NumberField::enter(double shown) {
    // Steps down from a round number end this near to zero.
    if (most_ && (shown < 1e-9 || shown > *most_)) {
        return shown > *most_ ? adviceIfMore_ : tr("This must be more than zero.");
    }
    Q_EMIT entered(unit_ ? shown * millimetresPer(*unit_) : shown);
    return {};
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo is the document's.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        if (key->key() == Qt::Key_Escape) {
            key->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !isModified() && (!hasFocus() || selectedText() == text())) {
        drag_ = Drag{event->position().x(), value_, step_};
    } else {
        QLineEdit::mousePressEvent(event);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double pixels = std::round(event->position().x() - drag_->x);
    if (!drag_->started && std::abs(pixels) > 3) {
        drag_->started = true;
        Q_EMIT dragStarted();
    }
    if (drag_->started) {
        enter(drag_->value + pixels * drag_->step * ((event->modifiers() & Qt::ShiftModifier) ? 0.1 : 1));
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (std::exchange(drag_, std::nullopt)->started) {
        Q_EMIT dragEnded();
    } else if (hasFocus()) {
        setCursorPosition(cursorPositionAt(event->position().toPoint()));
    } else {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event) {
    // The whole number, sign and all; and a quick second drag is still a drag.
    if (hasFocus()) {
        selectAll();
    }
    drag_ = event->button() == Qt::LeftButton && !hasFocus() ? std::optional(Drag{event->position().x(), value_, step_})
                                                             : std::nullopt;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        enter(value_ + (event->key() == Qt::Key_Up ? step_ : -step_));
    } else if (event->key() == Qt::Key_Escape) {
        showValue();
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    setCursor(Qt::IBeamCursor);
    QLineEdit::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    setCursor(Qt::SizeHorCursor);
    QLineEdit::focusOutEvent(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (mark_.isValid() && isEnabled()) {
        QPainter(this).fillRect(1, 2, 2, height() - 4, mark_);
    }
}

} // namespace partscope
