#pragma once

#include "io/file_state.h"
#include "widgets/state/session.h"

namespace partscope {

/// Reads model files in the background, one at a time so that memory holds one file's working data.
class ModelLoader : public QObject {
    Q_OBJECT

public:
    using Arrival = std::function<void(const std::shared_ptr<const LoadedModel>&)>;

    struct Request {
        QString path;
        /// Optional: gets previews first, if the model is large.
        Arrival previewed;
        Arrival loaded;

        std::function<void(const Failure&)> failed;
    };

    explicit ModelLoader(Tasks& tasks) : tasks_(tasks) {}

    void load(Request request);
    /// Nothing more is heard of the requests for which `unwanted` is true.
    void dropIf(const std::function<bool(const QString& path)>& unwanted);

    [[nodiscard]] bool isBusy() const { return !queue_.empty(); }
    [[nodiscard]] bool isLoading(const QString& path) const;
    /// What the file and its companions were like when it was last read, with or without success.
    [[nodiscard]] QHash<QString, FileStamp> stampsOf(const QString& path) const { return stamps_.value(path); }

Q_SIGNALS:
    void busyChanged();

private:
    void startFirst();
    void finishFirst(const std::function<void(const Request&)>& report);
    void fail(const Failure& failure);

    Tasks& tasks_;
    /// The first is the one being read, if `task_` is set.
    QList<Request> queue_;
    std::optional<Tasks::Id> task_;
    QHash<QString, QHash<QString, FileStamp>> stamps_;
};

} // namespace partscope
