#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

/// Qt 6.4 starts a process with a child that shares our memory. ThreadSanitizer takes that for a fork and switches
/// itself half off in the child, which is then us. So the child gets memory of its own.
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* processHandle = va_arg(rest, int*);
    va_end(rest);
    auto* next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(run, stack, flags & ~CLONE_VM, argument, processHandle, nullptr, nullptr);
}
