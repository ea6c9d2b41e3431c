#include "report/pictures/check_plot.h"

#include "geometry/vectors.h"
#include "render/annotation/overlay_painter.h"
#include "report/pictures/chart.h"
#include "report/text/check_text.h"
#include "report/text/names.h"

namespace partscope {
namespace {

struct Plot {
    QPainter& painter;
    QPointF centre;
    double radius;
    QColor text;

    [[nodiscard]] QColor colourOf(Verdict verdict) const {
        return (verdict == Verdict::Fail ? ink::fail : ink::picked).lighter(text.lightnessF() > 0.5 ? 165 : 100);
    }
    void ring(double size, const QPen& pen) const {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, size, size);
    }
};

QStringList drawPolar(const Plot& plot, const CheckResult& result, const NumberFormat& format) {
    const std::vector<glm::dvec2>& section = result.evidence->section;
    const double half = result.allowed().value_or(*result.actual) / 2;
    const double scale = 0.28 * plot.radius / std::max({half, *result.actual / 2, 1e-9});
    const double middle = 0.7 * plot.radius;
    for (const double side : {-1, 1}) {
        plot.ring(middle + side * half * scale, QPen(plot.text, 1, Qt::DashLine));
    }
    plot.painter.setPen(QPen(plot.colourOf(result.verdict), 1.6));
    const auto placeOf = [&](const glm::dvec2& point) {
        return plot.centre + (middle + point.y * scale) * QPointF(std::cos(point.x), -std::sin(point.x));
    };
    for (std::size_t i = 0; i < section.size(); ++i) {
        const glm::dvec2& next = section[(i + 1) % section.size()];
        // No line closes the gap of an arc.
        plot.painter.drawLine(placeOf(section[i]), placeOf(std::cos(next.x - section[i].x) > 0.7 ? next : section[i]));
    }
    return {Report::tr("The worst cross-section, magnified"),
            Report::tr("The dashed rings are %1 apart.").arg(format.length(2 * half))};
}

/// Right and up, as seen along the axis.
std::array<glm::dvec3, 2> viewAlong(const glm::dvec3& axis) {
    const glm::dvec3 towards = canonical(axis);
    const glm::dvec3 right =
        directionOf(squareTo(towards, std::abs(towards.x) < 0.7 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
    return {right, canonical(glm::cross(towards, right))};
}

QStringList drawTarget(const Plot& plot, const CheckResult& result, const NumberFormat& format) {
    constexpr int mostListed = 6;
    const double tolerance = result.allowed().value_or(result.bonus) - result.bonus;
    double widest = 1e-9;
    for (const Member& member : result.members) {
        widest = std::max({widest, member.actual, tolerance + member.bonus});
    }
    const double scale = 1.8 * plot.radius / widest;
    const auto [right, up] = viewAlong(*result.members.front().axis);
    const auto nameOf = [](const glm::dvec3& direction) {
        return QString(
            QChar('X' + std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(direction[axis]); })));
    };
    plot.painter.setPen(QPen(faded(plot.text, 0.35F), 1));
    plot.painter.drawLine(plot.centre - QPointF(plot.radius, 0), plot.centre + QPointF(plot.radius, 0));
    plot.painter.drawLine(plot.centre - QPointF(0, plot.radius), plot.centre + QPointF(0, plot.radius));
    drawTextAt(plot.painter, plot.centre + QPointF(plot.radius + 3, 0), Qt::AlignLeft | Qt::AlignVCenter,
               nameOf(right));
    drawTextAt(plot.painter, plot.centre + QPointF(3, -0.9 * plot.radius), Qt::AlignLeft | Qt::AlignTop, nameOf(up));
    plot.ring(tolerance / 2 * scale, QPen(plot.text, 1.2));
    if (result.bonus > 0) {
        plot.ring((tolerance + result.bonus) / 2 * scale, QPen(plot.text, 1, Qt::DashLine));
    }
    QStringList lines{result.bonus > 0 ? Report::tr("The zone, and dashed with its bonus")
                                       : Report::tr("The zone about the true position")};
    std::vector<QPointF> numbered;
    for (int number = 0; const Member& member : result.members) {
        const glm::dvec2 offset(glm::dot(*member.offset, right), glm::dot(*member.offset, up));
        const QPointF at = plot.centre + scale * QPointF(offset.x, -offset.y);
        plot.painter.setPen(Qt::NoPen);
        plot.painter.setBrush(plot.colourOf(member.verdict));
        plot.painter.drawEllipse(at, 3, 3);
        plot.painter.setPen(plot.colourOf(member.verdict));
        const auto isNear = [&](const QPointF& other) { return (other - at).manhattanLength() < 12; };
        if (++number <= mostListed) {
            drawTextAt(plot.painter, at + QPointF(4, 0), Qt::AlignLeft | Qt::AlignBottom,
                       result.members.size() > 1 && std::ranges::none_of(numbered, isNear) ? QString::number(number)
                                                                                           : QString());
            numbered.push_back(at);
            lines.append(QString("%1:  %2 %3   %4 %5")
                             .arg(number)
                             .arg(nameOf(right), signedText(Quantity::Length, offset.x, format), nameOf(up),
                                  signedText(Quantity::Length, offset.y, format)));
        }
    }
    return lines;
}

} // namespace

bool hasPlot(const CheckResult& result) {
    return (result.evidence && !result.evidence->section.empty()) ||
           (!result.members.empty() &&
            std::ranges::all_of(result.members, [](const Member& member) { return member.axis.has_value(); }));
}

void drawCheckPlot(QPainter& painter, const QRectF& area, const CheckResult& result, const NumberFormat& format,
                   const QColor& text) {
    const double radius = std::min(area.height(), area.width() / 2) / 2 - 3;
    const Plot plot{painter, {area.left() + radius + 3, area.center().y()}, radius, text};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QStringList lines = result.evidence && !result.evidence->section.empty() ? drawPolar(plot, result, format)
                                                                                   : drawTarget(plot, result, format);
    painter.setPen(text);
    painter.drawText(area.adjusted(2 * radius + 18, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap, lines.join('\n'));
    painter.restore();
}

} // namespace partscope
