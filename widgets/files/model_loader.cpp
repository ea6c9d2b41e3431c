#include "widgets/files/model_loader.h"

#include "io/open_scene.h"
#include "io/read_model.h"
#include "platform/memory.h"

#include <QFileInfo>

namespace partscope {

void ModelLoader::load(Request request) {
    queue_.append(std::move(request));
    startFirst();
}

void ModelLoader::dropIf(const std::function<bool(const QString&)>& unwanted) {
    if (task_ && unwanted(queue_.front().path)) {
        tasks_.drop(*std::exchange(task_, std::nullopt));
    }
    queue_.removeIf([&](const Request& request) { return unwanted(request.path); });
    startFirst();
}

bool ModelLoader::isLoading(const QString& path) const {
    return std::ranges::find(queue_, path, &Request::path) != queue_.end();
}

void ModelLoader::startFirst() {
    if (!task_ && !queue_.empty()) {
        const QString path = queue_.front().path;
        stamps_[path] = {{path, stampOf(path)}};
        const auto work = [this, path, previewed = queue_.front().previewed](const Progress& progress,
                                                                             const Tasks::Post& post) {
            bool wasDrafted = false;
            const Drafted drafted = [&](const Model& draft) {
                wasDrafted = true;
                post([previewed, preview = prepareDraft(draft, progress.silent())] { previewed(preview); });
            };
            Model model = readModel(path, progress.step(0, 0.5), previewed ? drafted : nullptr);
            for (const QString& companion : std::as_const(model.companions)) {
                post([this, path, companion, stamp = stampOf(companion)] { stamps_[path][companion] = stamp; });
            }
            if (const auto preview = previewed && !wasDrafted ? previewModel(model, progress.silent()) : nullptr) {
                post([previewed, preview] { previewed(preview); });
            }
            const auto loaded = prepareFile(path, std::move(model), Purpose::Navigating, progress.step(0.5, 1));
            platform::returnFreedMemory();
            return [this, loaded] { finishFirst([&](const Request& request) { request.loaded(loaded); }); };
        };
        task_ = tasks_.start({tr("Opening %1").arg(QFileInfo(path).fileName()), work,
                              [this](const Failure& failure) { fail(failure); }});
    }
    Q_EMIT busyChanged();
}

void ModelLoader::finishFirst(const std::function<void(const Request&)>& report) {
    task_.reset();
    report(queue_.takeFirst());
    startFirst();
}

void ModelLoader::fail(const Failure& failure) {
    if (failure) {
        finishFirst([&](const Request& request) { request.failed(failure); });
        return;
    }
    // Cancel means all of them.
    task_.reset();
    for (const Request& request : std::exchange(queue_, {})) {
        request.failed({});
    }
    startFirst();
}

} // namespace partscope
