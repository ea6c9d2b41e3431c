#include "widgets/docks/inspection/tool_panel.h"

#include "translations/diagnostic_text.h"

namespace partscope {

ToolPanel::ToolPanel(const Needs& uses) : Tool(uses.tools, Layer::Panel), uses_(uses), task_(uses.tasks) {
    column->setSpacing(7);
    connect(&uses_.workspace, &Workspace::partsChanged, this, &ToolPanel::recompute);
    connect(&uses_.preferences, &Preferences::changed, this, &ToolPanel::refresh);
}

void ToolPanel::refresh() {
    if (isInUse()) {
        display();
    }
}

void ToolPanel::setActive(bool active) {
    if (active == isInUse()) {
        return;
    }
    setInUse(active);
    if (active) {
        begin();
        recompute();
    } else {
        task_.drop();
        forget();
        end();
    }
}

void ToolPanel::recompute() {
    if (!isInUse()) {
        return;
    }
    task_.drop();
    forget();
    const Scene& scene = *uses_.workspace.scene();
    if (scene.hasPreview()) {
        status_ = tr("Waiting for the model to load…");
    } else if (scene.bounds().empty()) {
        status_ = tr("No part is visible.");
    } else {
        status_.clear();
        compute();
    }
    display();
    redraw();
}

void ToolPanel::work(const QString& label, const LatestTask::Work& job) {
    status_ = label + "…";
    const auto finish = [this](const QString& status, const Tasks::Action& last) {
        status_ = status;
        last();
        display();
        redraw();
    };
    const auto run = [job, finish](const Progress& progress) {
        return [finish, last = job(progress)] { finish({}, last); };
    };
    task_.start(run, label, [finish](const Failure& failure) {
        finish(failure ? textOf(*failure) : tr("Cancelled. Open this tool again to start anew."), [] {});
    });
}

void ToolPanel::showRemark(const QString& otherwise) {
    showText(*remark, status_.isEmpty() ? otherwise : status_);
}

} // namespace partscope
