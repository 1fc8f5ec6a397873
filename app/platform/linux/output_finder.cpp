#include "app/platform/output_finder.hpp"

#include <sys/mman.h>
#include <wayland-client.h>

#include <string_view>
#include <vector>

#include "app/platform/descriptor.hpp"
#include "core/base/error.hpp"

namespace nimstep::platform {
namespace {

template <typename Kind, void (*Destroy)(Kind*)>
using Proxy = std::unique_ptr<Kind, decltype([](Kind* proxy) { Destroy(proxy); })>;

struct Globals {
    explicit Globals(wl_display* display) {
        static constexpr wl_registry_listener listener{bind,
                                                       [](void*, wl_registry*, std::uint32_t) {}};
        const Proxy<wl_registry, wl_registry_destroy> registry(wl_display_get_registry(display));
        wl_registry_add_listener(registry.get(), &listener, this);
        wl_display_roundtrip(display);
        if (!compositor || !subcompositor || !memory)
            throw Failure("this Wayland compositor lacks a part of the core protocol");
    }

    static void bind(void* self, wl_registry* registry, std::uint32_t id, const char* name,
                     std::uint32_t /*version*/) {
        const auto keep = [&]<typename Owner>(Owner& owner, const wl_interface& kind) {
            if (std::string_view(name) == kind.name)
                owner.reset(
                    static_cast<typename Owner::pointer>(wl_registry_bind(registry, id, &kind, 1)));
        };
        Globals& globals = *static_cast<Globals*>(self);
        keep(globals.compositor, wl_compositor_interface);
        keep(globals.subcompositor, wl_subcompositor_interface);
        keep(globals.memory, wl_shm_interface);
    }

    Proxy<wl_compositor, wl_compositor_destroy> compositor;
    Proxy<wl_subcompositor, wl_subcompositor_destroy> subcompositor;
    Proxy<wl_shm, wl_shm_destroy> memory;
};

wl_buffer* clear_pixel(wl_shm* memory) {
    constexpr int bytes = 4;
    const Descriptor file(memfd_create("pixel", MFD_CLOEXEC));
    if (ftruncate(file.number(), bytes) != 0)
        throw Failure("there is no memory to share with the compositor");
    const Proxy<wl_shm_pool, wl_shm_pool_destroy> pool(
        wl_shm_create_pool(memory, file.number(), bytes));
    return wl_shm_pool_create_buffer(pool.get(), 0, 1, 1, bytes, WL_SHM_FORMAT_ARGB8888);
}

}  // namespace

struct OutputFinder::Surface {
    std::vector<void*> outputs;
    std::shared_ptr<wl_buffer> pixel;
    std::shared_ptr<wl_surface> surface;
    std::shared_ptr<wl_subsurface> role;
};

OutputFinder::OutputFinder(void* display, void* surface) : surface_(std::make_unique<Surface>()) {
    static constexpr wl_surface_listener listener{
        .enter = [](void* self, wl_surface*,
                    wl_output* output) { static_cast<Surface*>(self)->outputs.push_back(output); },
        .leave =
            [](void* self, wl_surface*, wl_output* output) {
                std::erase(static_cast<Surface*>(self)->outputs, output);
            }};
    const Globals globals(static_cast<wl_display*>(display));
    surface_->pixel.reset(clear_pixel(globals.memory.get()), wl_buffer_destroy);
    wl_surface* const own = wl_compositor_create_surface(globals.compositor.get());
    surface_->surface.reset(own, wl_surface_destroy);
    surface_->role.reset(wl_subcompositor_get_subsurface(globals.subcompositor.get(), own,
                                                         static_cast<wl_surface*>(surface)),
                         wl_subsurface_destroy);
    wl_surface_add_listener(own, &listener, surface_.get());

    // The mouse passes through it.
    const Proxy<wl_region, wl_region_destroy> nowhere(
        wl_compositor_create_region(globals.compositor.get()));
    wl_surface_set_input_region(own, nowhere.get());
    wl_surface_attach(own, surface_->pixel.get(), 0, 0);
    wl_surface_commit(own);
}

OutputFinder::~OutputFinder() = default;

void OutputFinder::centre_in(Size window) {
    wl_subsurface_set_position(surface_->role.get(), window.width / 2, window.height / 2);
}

void* OutputFinder::output() const {
    return surface_->outputs.empty() ? nullptr : surface_->outputs.back();
}

}  // namespace nimstep::platform
