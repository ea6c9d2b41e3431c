#include "report/pictures/legends.h"

#include "report/text/names.h"

namespace partscope {

Legend legendOf(const ColourScale& scale, const QString& title, const QString& noValue, const NumberFormat& format) {
    Legend legend{.title = title.arg(format.symbol()), .noValue = noValue};
    for (const double limit : scale.limits) {
        // Limits stand a hair off their round numbers.
        const double rounded = QString::number(limit / format.scale(), 'g', 4).toDouble();
        legend.limits.append(withTrueMinus(shortText(rounded, format.decimals() + 1)));
    }
    return legend;
}

Legend deviationLegendOf(const ColourScale& scale, const NumberFormat& format) {
    return legendOf(scale, Report::tr("Deviation (%1)"), nameOf(Verdict::NotMeasured), format);
}

} // namespace partscope
