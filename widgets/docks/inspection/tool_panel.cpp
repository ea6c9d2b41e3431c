#include "widgets/docks/inspection/tool_panel.h"

namespace partscope {

ToolPanel::ToolPanel(Session& shared) : Tool(shared.tools, Layer::Panel), session(shared), task_(shared.tasks) {
    column->setSpacing(7);
    connect(&session.workspace, &Workspace::partsChanged, this, &ToolPanel::recompute);
    connect(&session.preferences, &Preferences::changed, this, [this] {
        if (isInUse()) {
            display();
        }
    });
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
    const Scene& scene = *session.workspace.scene();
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
    const auto finish = [this](const QString& status) {
        status_ = status;
        display();
        redraw();
    };
    const auto run = [job, finish](const Progress& progress) {
        return [finish, last = job(progress)] {
            last();
            finish({});
        };
    };
    task_.start(run, label, [finish](const QString& message) {
        finish(message.isEmpty() ? tr("Cancelled. Open this tool again to start anew.") : message);
    });
}

QString ToolPanel::statusOr(const QString& otherwise) const {
    return status_.isEmpty() ? otherwise : status_;
}

} // namespace partscope
