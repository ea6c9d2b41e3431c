#pragma once

#include <QCoreApplication>
#include <cmath>
#include <exception>

namespace partscope {

/// Thrown where a scan cannot answer. The reason is in the user's language.
class Unmeasurable : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(Unmeasurable)

public:
    explicit Unmeasurable(QString why) : reason(std::move(why)) {}

    static Unmeasurable missed() { return Unmeasurable(tr("The scan missed this place.")); }

    static Unmeasurable barelyCovered(double fraction) {
        return Unmeasurable(tr("The points cover only %1% of a face.").arg(std::floor(100 * fraction)));
    }

    static Unmeasurable noSharpIntersection() {
        return Unmeasurable(tr("No faces that can be fitted meet sharply enough here."));
    }

    static Unmeasurable askew() { return Unmeasurable(tr("The features are too far from parallel or square.")); }

    static Unmeasurable notFromAScan() {
        return Unmeasurable(tr("A scan cannot give this figure for these features."));
    }

    static Unmeasurable pinnedToAnother() { return Unmeasurable(tr("It was pinned to another actual.")); }

    QString reason;
};

} // namespace partscope
