#include "app/platform/image_file.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>

#include "app/platform/files.hpp"
#include "app/platform/image_limits.hpp"
#include "core/base/error.hpp"

namespace nimstep::platform {
namespace {

template <typename Object>
using GOwned = std::unique_ptr<Object, decltype(&g_object_unref)>;
using GText = std::unique_ptr<gchar, decltype(&g_free)>;

/// What the library has found so far.
struct Decoding {
    std::string format;
    Size size;
    int rows = 0;

    bool is_known() const { return format == "png" || format == "jpeg"; }
};

/// A size of nothing stops the library before it decodes a pixel.
void note_size(GdkPixbufLoader* loader, int width, int height, gpointer user) {
    Decoding& found = *static_cast<Decoding*>(user);
    const GText name(gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader)), g_free);
    found = {name.get(), {width, height}};
    if (!found.is_known() || image::is_too_large(found.size))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

void note_rows(GdkPixbufLoader*, int /*x*/, int y, int /*width*/, int height, gpointer user) {
    int& rows = static_cast<Decoding*>(user)->rows;
    rows = std::max(rows, y + height);
}

GOwned<GdkPixbuf> within_canvas(GdkPixbuf* image, Size size) {
    const auto [width, height] = image::within_canvas(size);
    GOwned<GdkPixbuf> smaller(gdk_pixbuf_scale_simple(image, width, height, GDK_INTERP_BILINEAR),
                              g_object_unref);
    gdk_pixbuf_copy_options(image, smaller.get());
    return smaller;
}

std::vector<std::uint32_t> pixels_of(GdkPixbuf* image) {
    const GOwned<GdkPixbuf> with_alpha(gdk_pixbuf_add_alpha(image, FALSE, 0, 0, 0), g_object_unref);
    std::vector<std::uint32_t> pixels;
    for (std::ptrdiff_t y = 0; y < gdk_pixbuf_get_height(image); ++y) {
        const guint8* at = gdk_pixbuf_read_pixels(with_alpha.get()) +
                           y * gdk_pixbuf_get_rowstride(with_alpha.get());
        for (int x = gdk_pixbuf_get_width(image); x > 0; --x, at += 4) {
            const auto level = [&](int channel) {
                return (at[channel] * std::uint32_t{at[3]} + 127) / 255;
            };
            pixels.push_back(std::uint32_t{at[3]} << 24U | level(0) << 16U | level(1) << 8U |
                             level(2));
        }
    }
    return pixels;
}

/// Anew, so that a handout holds neither the photograph's full size nor where it was taken.
std::string encoded(GdkPixbuf* image, const std::string& format) {
    gchar* bytes = nullptr;
    gsize size = 0;
    const char* const option = format == "jpeg" ? "quality" : nullptr;
    if (!gdk_pixbuf_save_to_buffer(image, &bytes, &size, format.c_str(), nullptr, option, "90",
                                   nullptr))
        throw Failure("GdkPixbuf could not encode an image");
    return {GText(bytes, g_free).get(), size};
}

Bitmap bitmap_of(GdkPixbuf* image, const std::string& format) {
    const std::string file = encoded(image, format);
    const GText digits(g_base64_encode(reinterpret_cast<const guchar*>(file.data()), file.size()),
                       g_free);
    return {{gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)},
            pixels_of(image),
            fmt::format("data:image/{};base64,{}", format, digits.get()),
            format == "jpeg" ? file : ""};
}

}  // namespace

SharedBitmap read_image(const std::filesystem::path& path) {
    require_file(path);
    const std::string file = read_file(path, image::most_mebibytes);
    const GOwned<GdkPixbufLoader> loader(gdk_pixbuf_loader_new(), g_object_unref);
    Decoding found;
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(note_size), &found);
    g_signal_connect(loader.get(), "area-updated", G_CALLBACK(note_rows), &found);
    const bool written = gdk_pixbuf_loader_write(
        loader.get(), reinterpret_cast<const guchar*>(file.data()), file.size(), nullptr);
    // As it closes, the library makes up the rest of a JPEG. A tiny file is not begun until then.
    const bool stops_early = found.rows < found.size.height;
    const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr);
    GdkPixbuf* const image = gdk_pixbuf_loader_get_pixbuf(loader.get());

    if (image::is_too_large(found.size)) throw image::too_large(path, found.size);
    if (!found.is_known()) throw image::unknown_format(path);
    if (!written || !closed || !image || stops_early || found.rows < found.size.height)
        throw image::damaged(path);
    const GOwned<GdkPixbuf> upright(
        gdk_pixbuf_apply_embedded_orientation(within_canvas(image, found.size).get()),
        g_object_unref);
    return std::make_shared<const Bitmap>(bitmap_of(upright.get(), found.format));
}

}  // namespace nimstep::platform
