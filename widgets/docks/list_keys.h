#pragma once

#include <QAction>
#include <QWidget>

namespace partscope {

/// While a list has the focus, these keys trigger its own actions instead of the window's.
class ListKeys : public QObject {
public:
    using Bindings = QList<std::pair<QKeyCombination, QAction*>>;

    /// The list owns this.
    ListKeys(QWidget& list, Bindings bindings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& list_;
    Bindings bindings_;
};

} // namespace partscope
