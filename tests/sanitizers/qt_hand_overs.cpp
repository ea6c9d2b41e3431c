// ThreadSanitizer cannot see the locks inside a packaged Qt. These stand in front of the calls by which we hand work
// between threads through Qt, and tell it what Qt guarantees: work starts after it is handed over, and has ended when
// its pool has been waited for.

#include <QObject>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

class PoolJob : public QRunnable {
public:
    PoolJob(QThreadPool* pool, std::function<void()> work) : pool_(pool), work_(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        std::exchange(work_, {})();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    std::function<void()> work_;
};

class QueuedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit QueuedCall(QSlotObjectBase* slot) : QSlotObjectBase(&perform), slot_(slot) {}

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool* /*equal*/) {
        __tsan_acquire(base);
        auto* self = static_cast<QueuedCall*>(base);
        if (operation == Call) {
            self->slot_->call(receiver, arguments);
        } else if (operation == Destroy) {
            self->slot_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* slot_;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    auto* job = new PoolJob(this, std::move(functionToRun));
    __tsan_release(job);
    start(job, priority);
}

bool QThreadPool::waitForDone(int msecs) {
    auto* qts = reinterpret_cast<bool (*)(QThreadPool*, int)>(dlsym(RTLD_NEXT, "_ZN11QThreadPool11waitForDoneEi"));
    const bool done = qts(this, msecs);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    using Invoke = bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*);
    auto* qts = reinterpret_cast<Invoke*>(
        dlsym(RTLD_NEXT,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    auto* call = new QueuedCall(slot);
    __tsan_release(call);
    return qts(object, call, type, ret);
}
