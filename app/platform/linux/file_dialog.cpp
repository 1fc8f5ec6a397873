// The file chooser of the XDG desktop portal, which GNOME, KDE and others each show in their way.

#include "app/platform/file_dialog.hpp"

#include <gio/gio.h>

#include <memory>

#include "app/platform/environment.hpp"
#include "app/platform/signals.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::platform {
namespace {

template <typename Kind, auto Free>
using Owned = std::unique_ptr<Kind, decltype([](Kind* thing) { Free(thing); })>;
using OwnedVariant = Owned<GVariant, g_variant_unref>;

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

/// Left to find it, the library might start a bus of its own.
std::string bus_address() {
    if (std::string address = environment("DBUS_SESSION_BUS_ADDRESS"); !address.empty())
        return address;
    const std::filesystem::path socket =
        std::filesystem::path(environment("XDG_RUNTIME_DIR")) / "bus";
    std::error_code unknown;
    return socket.is_absolute() && is_socket(socket, unknown) ? "unix:path=" + socket.string() : "";
}

[[noreturn]] void fail_with(GError* error) {
    const Owned<GError, g_error_free> owned(error);
    throw Failure("the desktop has no file dialog: {}", error->message);
}

GVariant* parameters_of(const FileRequest& request, const std::string& parent) {
    std::vector<std::string> extensions{request.extension};
    std::ranges::copy(request.other_extensions, std::back_inserter(extensions));
    std::string names;
    GVariantBuilder patterns;
    g_variant_builder_init(&patterns, G_VARIANT_TYPE("a(us)"));
    for (const std::string& extension : extensions) {
        names += (names.empty() ? "*" : ", *") + extension;
        g_variant_builder_add(&patterns, "(us)", 0U, ("*" + extension).c_str());
    }
    const auto text = [](const std::string& bytes) { return to_utf8(code_points(bytes)); };
    return g_variant_new_parsed(
        "(%s, %s, {'accept_label': <%s>, 'current_name': <%s>, 'current_folder': <%^ay>,"
        " 'filters': <[(%s, %@a(us)), ('All files', [(@u 0, '*')])]>})",
        parent.c_str(), text(request.title).c_str(), request.verb.c_str(),
        text(request.name).c_str(), absolute(request.folder).c_str(), names.c_str(),
        g_variant_builder_end(&patterns));
}

/// A connection of its own, whose signals come to this thread. Closing it closes the dialog.
class PortalCall {
public:
    PortalCall() {
        // The library's thread must leave interrupts to the program.
        const InterruptsHeld held;
        GError* error = nullptr;
        const auto flags = G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                           G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION;
        bus_.reset(g_dbus_connection_new_for_address_sync(bus_address().c_str(),
                                                          static_cast<GDBusConnectionFlags>(flags),
                                                          nullptr, nullptr, &error));
        if (!bus_) fail_with(error);
        g_main_context_push_thread_default(context_.get());
        g_dbus_connection_signal_subscribe(bus_.get(), portal, request_interface, "Response",
                                           nullptr, nullptr, G_DBUS_SIGNAL_FLAGS_NONE,
                                           keep_response, this, nullptr);
    }

    ~PortalCall() {
        g_dbus_connection_close_sync(bus_.get(), nullptr, nullptr);
        g_main_context_pop_thread_default(context_.get());
    }

    PortalCall(const PortalCall&) = delete;
    PortalCall& operator=(const PortalCall&) = delete;

    /// The parameters of its response.
    OwnedVariant call(const char* method, GVariant* parameters, const StopCheck& stop) {
        // Long enough for a portal that is started by this very call.
        constexpr int patience_ms = 5000;
        GError* error = nullptr;
        const OwnedVariant handle(g_dbus_connection_call_sync(
            bus_.get(), portal, "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.FileChooser", method, parameters, G_VARIANT_TYPE("(o)"),
            G_DBUS_CALL_FLAGS_NONE, patience_ms, nullptr, &error));
        if (!handle) fail_with(error);
        while (!response_) {
            if (stop()) throw Cancelled();
            if (!g_main_context_iteration(context_.get(), FALSE)) g_usleep(20'000);
        }
        return std::move(response_);
    }

private:
    static void keep_response(GDBusConnection*, const char*, const char*, const char*, const char*,
                              GVariant* parameters, void* self) {
        if (g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ua{sv})")))
            static_cast<PortalCall*>(self)->response_.reset(g_variant_ref(parameters));
    }

    Owned<GMainContext, g_main_context_unref> context_{g_main_context_new()};
    Owned<GDBusConnection, g_object_unref> bus_;
    OwnedVariant response_;
};

}  // namespace

bool may_have_file_dialog() {
    const std::string address = bus_address();
    return !address.empty() && g_dbus_is_supported_address(address.c_str(), nullptr);
}

std::optional<std::filesystem::path> ask_desktop_for_file(const FileRequest& request,
                                                          const std::string& parent,
                                                          const StopCheck& stop) {
    constexpr guint32 cancelled = 1;
    const OwnedVariant response = PortalCall().call(request.saving ? "SaveFile" : "OpenFile",
                                                    parameters_of(request, parent), stop);
    guint32 outcome = 0;
    g_variant_get_child(response.get(), 0, "u", &outcome);
    if (outcome == cancelled) return std::nullopt;

    const OwnedVariant results(g_variant_get_child_value(response.get(), 1));
    const OwnedVariant uris(
        g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
    if (outcome != 0 || !uris || g_variant_n_children(uris.get()) == 0)
        throw Failure("the desktop's file dialog gave no file");
    const OwnedVariant uri(g_variant_get_child_value(uris.get(), 0));
    GError* error = nullptr;
    const Owned<char, g_free> path(
        g_filename_from_uri(g_variant_get_string(uri.get(), nullptr), nullptr, &error));
    if (!path) fail_with(error);
    return path.get();
}

}  // namespace nimstep::platform
