#include "widgets/state/comparer.h"

#include "io/prepare_nominal.h"
#include "report/deviation_fields.h"
#include "scene/aligning.h"
#include "scene/inspection_text.h"
#include "scene/motion.h"
#include "scene/number_format.h"
#include "scene/roles.h"

namespace partscope {
namespace {

/// How far an alignment would move the nominal's corners.
double reachOf(const Alignment& alignment, const Box& bounds) {
    double furthest = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec3 point = bounds.corner(corner);
        furthest = std::max(furthest, glm::distance(glm::dvec3(alignment.transform * glm::dvec4(point, 1)), point));
    }
    return furthest;
}

/// The dimensions without where their labels are.
QList<Dimension> questionsOf(const Document& document) {
    QList<Dimension> dimensions = document.dimensions;
    for (Dimension& dimension : dimensions) {
        dimension.labelOffset = {};
    }
    return dimensions;
}

} // namespace

Comparer::Comparer(const Surroundings& around)
    : around_(around), measuring_(around.tasks), judging_(around.tasks), mapping_(around.tasks) {
    untilStill_.setSingleShot(true);
    untilStill_.setInterval(120);
    connect(&untilStill_, &QTimer::timeout, this, &Comparer::measure);
    connect(&around.workspace, &Workspace::aboutToReset, this, [this] {
        aligned_.clear();
        subject_.reset();
        prepared_ = {};
    });
    connect(&around.workspace, &Workspace::sceneChanged, this, &Comparer::follow);
    connect(&around.preferences, &Preferences::changed, this, [this] {
        // The colours change at numbers that are round in the unit.
        if (judgedUnit_ != around_.preferences->displayUnit) {
            judge();
        }
    });
}

std::optional<Comparer::Subject> Comparer::subject() const {
    const Workspace& workspace = around_.workspace;
    const auto& plan = workspace.document().comparison;
    if (!plan || workspace.scene()->hasPreview() || !workspace.scene()->model(plan->nominal) ||
        !workspace.scene()->model(plan->actual)) {
        return std::nullopt;
    }
    const auto poseOf = [&](int id) {
        ModelEntry entry = *workspace.document().find(id);
        entry.hidden.clear();
        return Pose{entry, workspace.library().value(entry.path)};
    };
    return Subject{poseOf(plan->nominal), poseOf(plan->actual), {plan->crop, plan->distanceLimit}};
}

void Comparer::follow() {
    const Document& document = around_.workspace.document();
    const auto before = std::exchange(subject_, subject());
    if (subject_ && subject_ == before) {
        if (questionsOf(document) != questionsOf(document_) || document.comparison != document_.comparison) {
            judge();
        }
        paint();
        return;
    }
    if (!before && !measured_ && !document.comparison && status_.isEmpty()) {
        return;
    }
    measuring_.drop();
    mapping_.drop();
    untilStill_.stop();
    measured_.reset();
    scale_.reset();
    status_ = document.comparison ? tr("Waiting for both models…") : QString();
    if (!document.comparison) {
        prepared_ = {};
    }
    if (subject_) {
        status_ = tr("Comparing…");
        untilStill_.start();
    }
    // Another scan, or the same in another unit, is aligned afresh, unless it is Undo that has brought it.
    if (subject_ && before && subject_->actual.entry.id == before->actual.entry.id &&
        (subject_->actual.model.lock() != before->actual.model.lock() ||
         subject_->actual.entry.assumedUnit != before->actual.entry.assumedUnit)) {
        QTimer::singleShot(0, this, [this, reloaded = subject_->actual.entry == before->actual.entry] {
            if (reloaded || !around_.workspace.undoStack().canRedo()) {
                align();
            }
        });
    }
    judge();
    paint();
}

std::function<Comparer::Prepared(const Progress&)> Comparer::preparation() const {
    return [known = prepared_, pose = subject_->nominal, scene = around_.workspace.scene()](const Progress& progress) {
        Prepared prepared =
            known.nominal && known.pose == pose
                ? known
                : Prepared{pose, scene, prepareNominal(placedBodiesOf(nominalInstancesOf(*scene)), progress)};
        if (prepared.nominal->empty() || actualInstancesOf(*scene).empty()) {
            throw std::runtime_error(tr("The nominal needs a surface, and the actual needs points.").toStdString());
        }
        return prepared;
    };
}

std::function<void(const QString&)> Comparer::failure() {
    return [this](const QString& message) {
        status_ = message.isEmpty() ? tr("Cancelled. Press Align to start again.") : message;
        Q_EMIT changed();
    };
}

void Comparer::align(const std::optional<Comparison>& wanted) {
    if (!subject_) {
        return;
    }
    untilStill_.stop();
    status_ = tr("Aligning…");
    Document document = around_.workspace.document();
    document.comparison = wanted ? wanted : document.comparison;
    const auto work = [this, prepare = preparation(),
                       scene = std::make_shared<const Scene>(document, around_.workspace.library()),
                       shared = around_.readings.measurer()](const Progress& progress) {
        const Prepared prepared = prepare(progress.step(0, 0.3));
        const auto alignment = shared->use(progress, [&](Measurer& measurer) {
            return alignmentOf(*scene, *prepared.nominal, measurer, progress.step(0.3, 1));
        });
        return [this, prepared, alignment, plan = *scene->document().comparison] {
            prepared_ = prepared;
            apply(alignment, plan);
        };
    };
    measuring_.start(work, tr("Aligning"), failure());
    Q_EMIT changed();
}

void Comparer::apply(const std::optional<Alignment>& alignment, const Comparison& plan) {
    Workspace& workspace = around_.workspace;
    if (!subject_ || (alignment && alignment->failure)) {
        status_ = subject_ ? concernsOf(*alignment).join('\n') : status_;
        Q_EMIT changed();
        return;
    }
    Document document = workspace.document();
    if (alignment) {
        // A doubtful fit is judged by eye, so the scan stays in view.
        const bool doubtful = !alignment->fits();
        document =
            withRolesShown(withMotion(*workspace.scene(), {{plan.actual, 0}}, alignment->transform), true, doubtful);
    }
    document.comparison->method = plan.method;
    document.comparison->references = plan.references;
    workspace.edit(tr("Align"), document);
    if (alignment) {
        aligned_.emplace_back(*subject_, *alignment);
        around_.rig.fitAll();
    }
    measure();
}

std::optional<Alignment> Comparer::knownAlignment() const {
    const auto found = std::find_if(aligned_.rbegin(), aligned_.rend(), [&](const auto& entry) {
        return entry.first.nominal == subject_->nominal && entry.first.actual == subject_->actual;
    });
    return found == aligned_.rend() ? std::nullopt : std::optional(found->second);
}

void Comparer::measure() {
    untilStill_.stop();
    const Comparison plan = *around_.workspace.document().comparison;
    status_ = tr("Comparing…");
    const auto work = [this, plan, prepare = preparation(), scene = around_.workspace.scene(),
                       shared = around_.readings.measurer(), known = knownAlignment(),
                       isFirst = !prepared_.nominal](const Progress& progress) {
        const Prepared prepared = prepare(progress.step(0, 0.2));
        Inspection inspection = inspectionOf(scene, prepared.nominal, progress.step(0.2, 0.8));
        inspection.alignment = known;
        // A project holds the placement but not how well it fits. If aligning again would move nothing, those are its
        // figures.
        if (!known && isFirst) {
            const auto again = shared->use(progress, [&](Measurer& measurer) {
                return alignmentOf(*scene, *prepared.nominal, measurer, progress.silent());
            });
            if (again && !again->failure && reachOf(*again, prepared.nominal->bounds()) < plan.tolerance / 10) {
                inspection.alignment = again;
            }
        }

        const auto fields = nominalFieldsOf(inspection, Purpose::Navigating, progress.step(0.8, 1));
        return [this, prepared, found = std::make_shared<const Measured>(Measured{std::move(inspection), fields})] {
            prepared_ = prepared;
            measured_ = found;
            if (found->inspection.alignment && !knownAlignment()) {
                aligned_.emplace_back(*subject_, *found->inspection.alignment);
            }
            fields_ = found->nominalFields;
            mapsActual_ = false;
            status_.clear();
            judge();
        };
    };
    measuring_.start(work, tr("Comparing"), failure());
    Q_EMIT changed();
}

void Comparer::judge() {
    document_ = around_.workspace.document();
    judgedUnit_ = around_.preferences->displayUnit;
    judging_.drop();
    judged_.reset();
    if (measured_) {
        const auto work = [this, measured = measured_, document = document_, unit = judgedUnit_,
                           shared = around_.readings.measurer()](const Progress& progress) {
            const Inspection& inspection = measured->inspection;
            const double tolerance = document.comparison->tolerance;
            const bool meaningful = objectionTo(inspection, tolerance).isEmpty();
            const auto checks = shared->use(
                progress, [&](Measurer& measurer) { return checksOf(inspection, document, measurer, progress); });
            return [this, found = std::make_shared<const Judged>(Judged{
                              checks, meaningful ? statisticsOf(inspection.deviation, tolerance) : std::nullopt,
                              histogramFor(inspection, tolerance, unit), verdictOf(checks, inspection.alignment)})] {
                judged_ = found;
                scale_ = found->histogram.scale;
                paint();
                Q_EMIT changed();
            };
        };
        judging_.start(work, tr("Checking"), failure());
    }
    Q_EMIT changed();
}

void Comparer::paint() {
    if (!measured_ || !scale_) {
        fields_ = measured_ ? fields_ : nullptr;
        around_.displayed.showUnderneath({});
        return;
    }
    const Scene& scene = *around_.workspace.scene();
    const NumberFormat format{around_.preferences->displayUnit, measured_->inspection.nominal->bounds().diagonal()};
    const Legend legend = legendOf(*scale_, tr("Deviation (%1)").arg(symbol(format.unit)), millimetresPer(format.unit),
                                   format.decimals() + 1, tr("Not measured"));
    around_.displayed.showUnderneath(ColourMap{fields_, {}, *scale_}, legend);
    // A large scan's field takes seconds and much memory, so it waits until the scan is shown.
    if (!mapsActual_ && std::ranges::any_of(actualInstancesOf(scene), &Instance::visible)) {
        mapsActual_ = true;
        const auto work = [this, measured = measured_](const Progress& progress) {
            auto both =
                std::make_shared<DrawnFields>(*actualFieldsOf(measured->inspection, Purpose::Navigating, progress));
            both->insert(measured->nominalFields->begin(), measured->nominalFields->end());
            return [this, both] {
                fields_ = both;
                paint();
            };
        };
        mapping_.start(work, tr("Colouring the scan"));
    }
}

} // namespace partscope
