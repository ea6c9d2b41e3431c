#pragma once

#include <QObject>
#include <QStringList>

namespace partscope {

/// Accepts local files that are dragged onto a widget or window.
class FileDrop : public QObject {
public:
    /// `withModifier` says whether Ctrl or Shift was held. The target owns this.
    using Handler = std::function<void(const QStringList& paths, bool withModifier)>;

    FileDrop(QObject& target, Handler handler);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Handler handler_;
};

} // namespace partscope
