#include "scene/hole_survey.h"

#include "geometry/extent.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct HoleRemarks {
    Q_DECLARE_TR_FUNCTIONS(HoleRemarks)
};

} // namespace

HoleSurvey holeSurveyOf(std::vector<const Instance*> instances, const Progress& progress) {
    QStringList remarks;
    if (std::erase_if(instances, [](const Instance* each) { return each->body->mesh.isCloud(); }) > 0) {
        remarks.append(HoleRemarks::tr("Point clouds were left out."));
    }
    if (std::erase_if(instances, [](const Instance* each) { return !uniformScale(glm::dmat3(each->transform)); }) > 0) {
        remarks.append(HoleRemarks::tr("Parts that are stretched unevenly were left out."));
    }
    if (std::ranges::any_of(instances, [](const Instance* each) { return !each->body->solidity.volume; })) {
        remarks.append(HoleRemarks::tr("The surface does not enclose a solid, so holes may be missed."));
    }
    return {holesOf(placedBodiesOf(instances), progress), partsOf(instances), remarks};
}

} // namespace partscope
