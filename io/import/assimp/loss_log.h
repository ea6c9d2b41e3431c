#pragma once

#include <QStringList>

namespace partscope {

/// While it exists, it picks out of Assimp's log the lines that tell of geometry left out.
class LossLog {
public:
    LossLog();
    ~LossLog();
    LossLog(const LossLog&) = delete;
    LossLog& operator=(const LossLog&) = delete;

    /// In Assimp's words, each once.
    [[nodiscard]] const QStringList& losses() const { return losses_; }

private:
    QStringList losses_;
};

} // namespace partscope
