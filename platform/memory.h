#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace partscope::platform {

/// glibc keeps freed memory that lies between blocks still in use, which after a large model is hundreds of megabytes.
void returnFreedMemory();

/// Has the system provide these whole pages now. Where it cannot, they come when first written.
void providePages(std::span<std::byte> pages);

/// Makes this process's allocations fail beyond `bytes`, or before they exhaust the machine. It can be raised again.
void limitMemory(std::uint64_t bytes);

} // namespace partscope::platform
