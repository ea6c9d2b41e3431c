#include "scene/inspection_text.h"

#include "scene/figure_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct InspectionText {
    Q_DECLARE_TR_FUNCTIONS(InspectionText)
};

QString textOf(AlignmentFailure failure, std::size_t datum) {
    switch (failure) {
    case AlignmentFailure::TooFewPoints:
        return InspectionText::tr("There are too few points to align.");
    case AlignmentFailure::PointsInLine:
        return InspectionText::tr("The picked points lie in a line.");
    case AlignmentFailure::DatumHasNoShape:
        return InspectionText::tr("Reference %1 is lost, or is not a face of the nominal that can be aligned on.")
            .arg(datum + 1);
    case AlignmentFailure::DatumNotMeasured:
        return InspectionText::tr("The actual has too few points on datum %1.").arg(datum + 1);
    case AlignmentFailure::DatumAddsNothing:
        return InspectionText::tr("Datum %1 fixes nothing that the earlier ones left free.").arg(datum + 1);
    }
    return {};
}

QString textOf(UnitMismatch units) {
    switch (units) {
    case UnitMismatch::None:
        break;
    case UnitMismatch::ScanTooSmall:
        return InspectionText::tr("The actual is about 25 times smaller than the nominal. Is it in inches?");
    case UnitMismatch::ScanTooLarge:
        return InspectionText::tr("The nominal is about 25 times smaller than the actual. Is it in inches, or is the "
                                  "actual wrongly read so?");
    case UnitMismatch::ScanInCentimetres:
        return InspectionText::tr("The actual is about 10 times smaller than the nominal. Is it in centimetres?");
    case UnitMismatch::NominalInCentimetres:
        return InspectionText::tr("The nominal is about 10 times smaller than the actual. Is it in centimetres, or is "
                                  "the actual wrongly read so?");
    case UnitMismatch::ScanInMetres:
        return InspectionText::tr("The actual is about 1000 times smaller than the nominal. Is it in metres?");
    case UnitMismatch::NominalInMetres:
        return InspectionText::tr("The nominal is about 1000 times smaller than the actual. Is it in metres, or is the "
                                  "actual wrongly read so?");
    }
    return {};
}

QString astrayWarning() {
    return InspectionText::tr("Most of the actual lies far from the nominal. Does it need aligning?");
}

QStringList warningsAboutTheActual(const Inspection& inspection) {
    QStringList warnings;
    const DeviationStatistics atVertices = inspection.statistics.value_or(DeviationStatistics());
    const double largest = std::abs(inspection.largest.value_or(0));
    if (inspection.sanity.units != UnitMismatch::None) {
        warnings.append(textOf(inspection.sanity.units));
    } else if (inspection.sanity.astray) {
        warnings.append(astrayWarning());
    } else if (largest > std::max(atVertices.max, -atVertices.min) + Nominal::wantedAccuracy) {
        warnings.append(InspectionText::tr("Between its vertices, the actual is up to %1 mm off. That counts for the "
                                           "verdict, but not in the statistics, which are of the vertices.")
                            .arg(largest, 0, 'f', 3));
    }
    if (const double missed = inspection.coverage.notMeasured;
        missed > 0.5 && objectionTo(inspection, INFINITY).isEmpty()) {
        warnings.append(
            InspectionText::tr("Only %1 of the nominal's surface is measured. The verdict says nothing about the rest.")
                .arg(percentText(1 - missed)));
    }
    if (!inspection.masked.empty()) {
        warnings.append(maskingWarning());
    }
    return warnings;
}

QStringList warningsAbout(const Nominal& nominal) {
    QStringList warnings;
    if (std::ranges::any_of(nominal.parts(), [](const PlacedBody& part) { return part.body->mesh.isCloud(); })) {
        warnings.append(InspectionText::tr("Point clouds in the nominal were left out."));
    }
    if (!nominal.hasInside()) {
        warnings.append(
            InspectionText::tr("The nominal is not a closed solid, so signs follow the way its triangles face."));
    }
    if (nominal.surfaceError() > Nominal::wantedAccuracy) {
        warnings.append(InspectionText::tr("Some of the nominal's exact shape could only be followed to within %1 mm.")
                            .arg(nominal.surfaceError(), 0, 'g', 2));
    }
    return warnings;
}

} // namespace

QStringList concernsOf(const Alignment& alignment) {
    QStringList concerns;
    if (alignment.failure) {
        concerns.append(textOf(*alignment.failure, alignment.failedDatum));
    }
    if (alignment.units != UnitMismatch::None) {
        concerns.append(textOf(alignment.units));
    }
    if (alignment.failure) {
        return concerns;
    }
    if (alignment.mirrored) {
        concerns.append(
            InspectionText::tr("The actual's mirror image fits better: this may be the part of the other hand."));
    } else if (alignment.poor) {
        concerns.append(InspectionText::tr("The fit is poor: this may be another part, or the wrong pose."));
    } else if (alignment.ambiguous) {
        concerns.append(InspectionText::tr("Other poses fit as well: what was scanned is symmetric, or can slide."));
    }
    return concerns;
}

QString nameOf(Comparison::Method method) {
    const QStringList names{InspectionText::tr("As placed"), InspectionText::tr("Best fit"),
                            InspectionText::tr("Best fit on faces"), InspectionText::tr("Datums")};
    return names[static_cast<int>(method)];
}

QString objectionTo(const Inspection& inspection, double tolerance) {
    if (inspection.alignment && !inspection.alignment->fits()) {
        return concernsOf(*inspection.alignment).front();
    }
    const auto& [units, astray, offset] = inspection.sanity;
    if (std::isfinite(tolerance) && offset <= tolerance) {
        return {};
    }
    if (units != UnitMismatch::None) {
        return textOf(units);
    }
    return astray ? astrayWarning() : QString();
}

QStringList allWarningsOf(const Inspection& inspection) {
    const Alignment alignment = inspection.alignment.value_or(Alignment());
    QStringList warnings =
        concernsOf(alignment) + warningsAboutTheActual(inspection) + warningsAbout(*inspection.nominal);
    if (alignment.poor) {
        warnings.removeAll(astrayWarning());
    }
    warnings.removeDuplicates();
    return warnings;
}

QString maskingWarning() {
    return InspectionText::tr(
        "The distance limit left out points over surface that nothing else measures, so it may hide a fault.");
}

} // namespace partscope
