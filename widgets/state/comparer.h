#pragma once

#include "report/histogram.h"
#include "scene/checks.h"
#include "widgets/state/camera_rig.h"
#include "widgets/state/readings.h"

namespace partscope {

/// Keeps the results of the document's comparison up to date, and paints them on the displayed scene.
class Comparer : public QObject {
    Q_OBJECT

public:
    /// What follows from where the two models are.
    struct Measured {
        Inspection inspection;

        std::shared_ptr<const DrawnFields> nominalFields;
    };

    /// What follows from that, the tolerance and the dimensions.
    struct Judged {
        std::vector<Check> checks;
        /// None if no point counts, or the two are not aligned.
        std::optional<DeviationStatistics> statistics;
        Histogram histogram;
        Verdict verdict = Verdict::None;
    };

    struct Surroundings {
        Tasks& tasks;
        Preferences& preferences;
        Workspace& workspace;
        DisplayedScene& displayed;
        CameraRig& rig;
        Readings& readings;
    };

    explicit Comparer(const Surroundings& around);

    // These are null while they are out of date.
    [[nodiscard]] const std::shared_ptr<const Measured>& measured() const { return measured_; }
    [[nodiscard]] const std::shared_ptr<const Judged>& judged() const { return judged_; }
    /// Why there is nothing measured, or why the last alignment failed.
    [[nodiscard]] const QString& status() const { return status_; }

    /// By the comparison's method, or by `wanted`, which differs from it only in that. It is one undo step.
    void align(const std::optional<Comparison>& wanted = {});
    /// The same with an alignment of the scene as it is, or none.
    void apply(const std::optional<Alignment>& alignment, const Comparison& plan);

Q_SIGNALS:
    void changed();

private:
    /// All that decides where a model's surface is.
    struct Pose {
        ModelEntry entry;
        std::weak_ptr<const LoadedModel> model;

        bool operator==(const Pose& other) const { return entry == other.entry && model.lock() == other.model.lock(); }
    };

    struct Subject {
        Pose nominal;
        Pose actual;
        DeviationLimits limits;

        bool operator==(const Subject&) const = default;
    };

    /// A prepared nominal, with the scene that keeps its bodies alive.
    struct Prepared {
        Pose pose;
        std::shared_ptr<const Scene> scene;
        std::shared_ptr<const Nominal> nominal;
    };

    /// None unless there is a comparison whose models are both loaded.
    [[nodiscard]] std::optional<Subject> subject() const;
    [[nodiscard]] std::function<Prepared(const Progress&)> preparation() const;
    [[nodiscard]] std::function<void(const QString&)> failure();
    /// The one that has put the models where they are now.
    [[nodiscard]] std::optional<Alignment> knownAlignment() const;
    void follow();
    void measure();
    void judge();
    void paint();

    Surroundings around_;
    std::optional<Subject> subject_;
    /// As it was last judged.
    Document document_;
    Unit judgedUnit_ = Unit::Millimetre;
    Prepared prepared_;
    /// Each alignment and where it left the models, so that Undo brings its figures back.
    std::vector<std::pair<Subject, Alignment>> aligned_;
    std::shared_ptr<const Measured> measured_;
    std::shared_ptr<const Judged> judged_;
    std::shared_ptr<const DrawnFields> fields_;
    bool mapsActual_ = false;
    std::optional<ColourScale> scale_;
    QString status_;

    QTimer untilStill_;
    LatestTask measuring_;
    LatestTask judging_;
    LatestTask mapping_;
};

} // namespace partscope
