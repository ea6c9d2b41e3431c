#pragma once

#include "engine/inspection.h"
#include "render/colour_map.h"
#include "report/pictures/histogram.h"
#include "widgets/state/camera_rig.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/messages.h"
#include "widgets/state/preferences.h"
#include "widgets/state/tasks.h"
#include "widgets/state/workspace.h"

#include <QTimer>

namespace partscope {

/// Keeps the inspection of the document's comparison, and its colours, up to date. It looks only at the document, and
/// never at how that came about.
class Comparer : public QObject {
    Q_OBJECT

public:
    struct Needs {
        Tasks& tasks;
        Preferences& preferences;
        Workspace& workspace;
        CameraRig& rig;
        Messages& messages;
    };

    explicit Comparer(const Needs& uses);

    /// Null while it is out of date.
    [[nodiscard]] const std::shared_ptr<const Inspection>& inspection() const { return inspection_; }
    /// Only while there is an inspection.
    [[nodiscard]] const Histogram& histogram() const { return histogram_; }
    /// They outlast a change of tolerance or of the checks.
    [[nodiscard]] const std::optional<ColourMap>& colours() const { return colours_; }
    /// Why there is no inspection.
    [[nodiscard]] QString status() const;

    /// Makes the edit, and once the actual is aligned brings the result into view.
    void align(const QString& description, const Document& after);

    /// While it is paused there is no inspection, and the actual stays where it is put.
    void setPaused(bool paused);

Q_SIGNALS:
    void changed();

private:
    void follow();
    void start();
    void finish(const std::shared_ptr<const Inspection>& found);
    void colourTheActual();

    Needs uses_;
    /// What is being inspected, or has been; null while there is nothing to inspect.
    std::shared_ptr<const Scene> asked_;
    Unit unit_ = Unit::Millimetre;
    bool wantsView_ = false;
    bool paused_ = false;

    std::shared_ptr<const Inspection> inspection_;
    /// The last there was, for its stages.
    std::shared_ptr<const Inspection> earlier_;
    /// Set once the work has failed or been cancelled.
    std::optional<Failure> failure_;
    Histogram histogram_;
    std::optional<ColourMap> colours_;
    bool coloursTheActual_ = false;

    QTimer untilStill_;
    LatestTask inspecting_{uses_.tasks};
    LatestTask colouring_{uses_.tasks};
};

} // namespace partscope
