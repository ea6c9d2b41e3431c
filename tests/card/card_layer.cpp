// A Vulkan layer that makes a software driver act like a graphics card. It hands out a swap chain's images in turn, and
// after each frame holds the queue until a 60 Hz display would take it. Tests ask for more through the environment:
//
// PARTSCOPE_CARD                the first device is a discrete one named "Test card"; with "blind" it cannot
//                               present, and with "broken" it does not start
// PARTSCOPE_CARD_ALLOCATIONS=N  the Nth allocation from now fails
// PARTSCOPE_CARD_LOST           the next frame reports a lost device
//
// It removes the last two once it has acted on them, and counts the devices that it made in PARTSCOPE_CARD_DEVICES.

#include <vulkan/vk_layer.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <thread>

namespace {

struct NextInstance {
    VkInstance instance;
    PFN_vkGetInstanceProcAddr find;
    /// Once the instance is made, the loader would answer for these with the top of the stack.
    std::map<std::string_view, PFN_vkVoidFunction> early;
};

struct NextDevice {
    VkDevice device;
    PFN_vkGetDeviceProcAddr find;
};

std::mutex lock;
/// By the loader's table, which an object shares with its children.
std::map<void*, NextInstance> instances;
std::map<void*, NextDevice> devices;
/// Images that the driver has handed out, and that wait for their turn.
std::map<VkSwapchainKHR, std::deque<std::uint32_t>> waiting;
std::atomic<std::chrono::steady_clock::time_point> nextRefresh;

void* tableOf(void* object) {
    return *static_cast<void**>(object);
}

PFN_vkVoidFunction nextOf(void* object, const char* name) {
    std::unique_lock guard(lock);
    if (const auto found = devices.find(tableOf(object)); found != devices.end()) {
        const NextDevice next = found->second;
        guard.unlock();
        return next.find(next.device, name);
    }
    const NextInstance next = instances.at(tableOf(object));
    guard.unlock();
    return next.early.contains(name) ? next.early.at(name) : next.find(next.instance, name);
}

#define NEXT(object, name) reinterpret_cast<PFN_##name>(nextOf(object, #name))

template <typename Link, typename Info>
Link* linkIn(const Info* info, VkStructureType type) {
    auto* link = static_cast<Link*>(const_cast<void*>(info->pNext));
    while (link->sType != type || link->function != VK_LAYER_LINK_INFO) {
        link = static_cast<Link*>(const_cast<void*>(link->pNext));
    }
    return link;
}

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

VkInstance instanceOf(VkPhysicalDevice physical) {
    const std::scoped_lock guard(lock);
    return instances.at(tableOf(physical)).instance;
}

/// Empty if the device is not the card.
std::string kindOf(VkPhysicalDevice physical) {
    std::uint32_t count = 1;
    VkPhysicalDevice first = VK_NULL_HANDLE;
    NEXT(physical, vkEnumeratePhysicalDevices)(instanceOf(physical), &count, &first);
    return physical == first ? setting("PARTSCOPE_CARD") : "";
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator,
                        VkInstance* instance) {
    auto* link = linkIn<VkLayerInstanceCreateInfo>(info, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    const PFN_vkGetInstanceProcAddr find = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    const VkResult result =
        reinterpret_cast<PFN_vkCreateInstance>(find(nullptr, "vkCreateInstance"))(info, allocator, instance);
    if (result == VK_SUCCESS) {
        NextInstance next{*instance, find};
        for (const char* name :
             {"vkEnumeratePhysicalDevices", "vkGetPhysicalDeviceProperties", "vkGetPhysicalDeviceSurfaceSupportKHR"}) {
            next.early[name] = find(*instance, name);
        }
        const std::scoped_lock guard(lock);
        devices.erase(tableOf(*instance));
        instances[tableOf(*instance)] = next;
    }
    return result;
}

VkResult createDevice(VkPhysicalDevice physical, const VkDeviceCreateInfo* info, const VkAllocationCallbacks* allocator,
                      VkDevice* device) {
    if (kindOf(physical) == "broken") {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    auto* link = linkIn<VkLayerDeviceCreateInfo>(info, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    const VkLayerDeviceLink next = *link->u.pLayerInfo;
    link->u.pLayerInfo = next.pNext;
    const VkResult result = reinterpret_cast<PFN_vkCreateDevice>(
        next.pfnNextGetInstanceProcAddr(instanceOf(physical), "vkCreateDevice"))(physical, info, allocator, device);
    if (result == VK_SUCCESS) {
        const std::scoped_lock guard(lock);
        devices[tableOf(*device)] = {*device, next.pfnNextGetDeviceProcAddr};
        if (const std::string made = setting("PARTSCOPE_CARD_DEVICES"); !made.empty()) {
            setenv("PARTSCOPE_CARD_DEVICES", std::to_string(std::stoi(made) + 1).c_str(), 1);
        }
    }
    return result;
}

void getProperties(VkPhysicalDevice physical, VkPhysicalDeviceProperties* properties) {
    NEXT(physical, vkGetPhysicalDeviceProperties)(physical, properties);
    if (!kindOf(physical).empty()) {
        constexpr std::string_view name = "Test card";
        properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
        std::memcpy(properties->deviceName, name.data(), name.size() + 1);
    }
}

VkResult getSurfaceSupport(VkPhysicalDevice physical, std::uint32_t family, VkSurfaceKHR surface, VkBool32* supported) {
    const VkResult result = NEXT(physical, vkGetPhysicalDeviceSurfaceSupportKHR)(physical, family, surface, supported);
    *supported = kindOf(physical) == "blind" ? VK_FALSE : *supported;
    return result;
}

VkResult allocate(VkDevice device, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* allocator,
                  VkDeviceMemory* memory) {
    constexpr const char* countdown = "PARTSCOPE_CARD_ALLOCATIONS";
    const std::string left = setting(countdown);
    if (left == "1") {
        unsetenv(countdown);
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    if (!left.empty()) {
        setenv(countdown, std::to_string(std::stoi(left) - 1).c_str(), 1);
    }
    return NEXT(device, vkAllocateMemory)(device, info, allocator, memory);
}

VkResult createSwapchain(VkDevice device, const VkSwapchainCreateInfoKHR* info, const VkAllocationCallbacks* allocator,
                         VkSwapchainKHR* chain) {
    const VkResult result = NEXT(device, vkCreateSwapchainKHR)(device, info, allocator, chain);
    if (result != VK_SUCCESS) {
        return result;
    }
    std::uint32_t count = 0;
    NEXT(device, vkGetSwapchainImagesKHR)(device, *chain, &count, nullptr);
    const VkFenceCreateInfo fenceInfo{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    // A Wayland compositor keeps the last image until it has the next, so none can be held back there.
    std::deque<std::uint32_t> held(setting("WAYLAND_DISPLAY").empty() || setting("QT_QPA_PLATFORM") == "xcb" ? count - 1
                                                                                                             : 0);
    for (std::uint32_t& image : held) {
        VkFence fence = VK_NULL_HANDLE;
        NEXT(device, vkCreateFence)(device, &fenceInfo, nullptr, &fence);
        NEXT(device, vkAcquireNextImageKHR)(device, *chain, UINT64_MAX, VK_NULL_HANDLE, fence, &image);
        NEXT(device, vkDestroyFence)(device, fence, nullptr);
    }
    const std::scoped_lock guard(lock);
    waiting[*chain] = held;
    return result;
}

VkResult acquire(VkDevice device, VkSwapchainKHR chain, std::uint64_t timeout, VkSemaphore semaphore, VkFence fence,
                 std::uint32_t* image) {
    const VkResult result = NEXT(device, vkAcquireNextImageKHR)(device, chain, timeout, semaphore, fence, image);
    if (result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR) {
        const std::scoped_lock guard(lock);
        waiting[chain].push_back(*image);
        *image = waiting[chain].front();
        waiting[chain].pop_front();
    }
    return result;
}

VkResult present(VkQueue queue, const VkPresentInfoKHR* info) {
    nextRefresh = std::chrono::steady_clock::now() + std::chrono::microseconds(16'667);
    return NEXT(queue, vkQueuePresentKHR)(queue, info);
}

VkResult submit(VkQueue queue, std::uint32_t count, const VkSubmitInfo* submits, VkFence fence) {
    const VkResult result = NEXT(queue, vkQueueSubmit)(queue, count, submits, fence);
    // Only a frame waits for a semaphore.
    if (count > 0 && submits->waitSemaphoreCount > 0 && !setting("PARTSCOPE_CARD_LOST").empty()) {
        unsetenv("PARTSCOPE_CARD_LOST");
        return VK_ERROR_DEVICE_LOST;
    }
    return result;
}

VkResult waitForFences(VkDevice device, std::uint32_t count, const VkFence* fences, VkBool32 all,
                       std::uint64_t timeout) {
    std::this_thread::sleep_until(nextRefresh.load());
    return NEXT(device, vkWaitForFences)(device, count, fences, all, timeout);
}

PFN_vkVoidFunction deviceFunction(VkDevice device, const char* name);
PFN_vkVoidFunction instanceFunction(VkInstance instance, const char* name);

PFN_vkVoidFunction ownFunction(std::string_view name) {
    const auto cast = [](auto function) { return reinterpret_cast<PFN_vkVoidFunction>(function); };
    const std::map<std::string_view, PFN_vkVoidFunction> own{
        {"vkGetInstanceProcAddr", cast(instanceFunction)},
        {"vkGetDeviceProcAddr", cast(deviceFunction)},
        {"vkCreateInstance", cast(createInstance)},
        {"vkCreateDevice", cast(createDevice)},
        {"vkGetPhysicalDeviceProperties", cast(getProperties)},
        {"vkGetPhysicalDeviceSurfaceSupportKHR", cast(getSurfaceSupport)},
        {"vkAllocateMemory", cast(allocate)},
        {"vkCreateSwapchainKHR", cast(createSwapchain)},
        {"vkAcquireNextImageKHR", cast(acquire)},
        {"vkQueuePresentKHR", cast(present)},
        {"vkQueueSubmit", cast(submit)},
        {"vkWaitForFences", cast(waitForFences)}};
    const auto found = own.find(name);
    return found == own.end() ? nullptr : found->second;
}

PFN_vkVoidFunction deviceFunction(VkDevice device, const char* name) {
    const PFN_vkVoidFunction own = ownFunction(name);
    return own ? own : nextOf(device, name);
}

PFN_vkVoidFunction instanceFunction(VkInstance instance, const char* name) {
    const PFN_vkVoidFunction own = ownFunction(name);
    return own || !instance ? own : nextOf(instance, name);
}

} // namespace

extern "C" VkResult vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct) {
    pVersionStruct->loaderLayerInterfaceVersion = 2;
    pVersionStruct->pfnGetInstanceProcAddr = instanceFunction;
    pVersionStruct->pfnGetDeviceProcAddr = deviceFunction;
    return VK_SUCCESS;
}
