#include "app/export/pdf/pdf.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/export/pdf/pdf_text.hpp"

namespace nimstep::exporting {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void trace_rounded(cairo_t* page, const Rect& rect, float radius) {
    constexpr double quarter = std::numbers::pi / 2;
    const Rect centres = rect.inset(radius, radius);
    cairo_new_sub_path(page);
    cairo_arc(page, centres.right(), centres.y, radius, -quarter, 0);
    cairo_arc(page, centres.right(), centres.bottom(), radius, 0, quarter);
    cairo_arc(page, centres.x, centres.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(page, centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
    cairo_close_path(page);
}

/// It only borrows the bitmap. A JPEG goes into the file as it is.
Surface surface_of(const Bitmap& bitmap) {
    auto* const pixels =
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(bitmap.pixels.data()));
    Surface surface(cairo_image_surface_create_for_data(
                        pixels, bitmap.jpeg.empty() ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                        bitmap.size.width, bitmap.size.height, 4 * bitmap.size.width),
                    cairo_surface_destroy);
    if (!bitmap.jpeg.empty()) {
        cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG,
                                    reinterpret_cast<const unsigned char*>(bitmap.jpeg.data()),
                                    static_cast<unsigned long>(bitmap.jpeg.size()), nullptr,
                                    nullptr);
    }
    return surface;
}

/// Draws each kind of shape. An image is stored once, however many pages show it.
class PdfPainter {
public:
    PdfPainter(cairo_t* page, const text::Fonts& fonts) : page_(page), text_(fonts) {}

    void draw(const scene::Scene& scene) {
        opacity_ = 1;
        use(scene.ground);
        cairo_paint(page_);
        for (const scene::Item& item : scene.items) {
            opacity_ = item.opacity;
            cairo_save(page_);
            std::visit(*this, item.shape);
            cairo_restore(page_);
        }
    }

    void operator()(const scene::Box& box) {
        const float most = std::min(box.rect.w, box.rect.h) / 2;
        if (most <= 0) return;
        const float radius = std::min(box.radius, most);
        if (box.fill.a > 0) {
            trace_rounded(page_, box.rect, radius);
            use(box.fill);
            cairo_fill(page_);
        }
        const float width = std::min(box.line_width, most);
        if (width <= 0 || box.outline.a <= 0) return;
        // cairo centres a stroke on its path, and a box's outline lies inside it.
        trace_rounded(page_, box.rect.inset(width / 2, width / 2),
                      std::max(radius - width / 2, 0.0F));
        const std::array<double, 2> dashes{3 * width, 2 * width};
        cairo_set_dash(page_, dashes.data(), box.dashed ? 2 : 0, 0);
        stroke(box.outline, width);
    }

    void operator()(const scene::Curve& curve) {
        const Point first = curve.from + (curve.control - curve.from) * (2.0F / 3);
        const Point second = curve.to + (curve.control - curve.to) * (2.0F / 3);
        cairo_move_to(page_, curve.from.x, curve.from.y);
        cairo_curve_to(page_, first.x, first.y, second.x, second.y, curve.to.x, curve.to.y);
        cairo_set_line_cap(page_, CAIRO_LINE_CAP_ROUND);
        stroke(curve.color, curve.line_width);
    }

    void operator()(const scene::Wedge& wedge) {
        if (wedge.tip == wedge.base) return;
        for (const Point corner : wedge.corners()) cairo_line_to(page_, corner.x, corner.y);
        use(wedge.color);
        cairo_fill(page_);
    }

    void operator()(const scene::Text& text) {
        if (text.size <= 0 || text.color.a <= 0) return;
        use(text.color);
        text_.draw(page_, text);
    }

    void operator()(const scene::ImageBox& image) {
        const Bitmap& bitmap = *image.bitmap;
        if (!images_.contains(&bitmap)) images_.emplace(&bitmap, surface_of(bitmap));
        cairo_translate(page_, image.rect.x, image.rect.y);
        cairo_scale(page_, double{image.rect.w} / bitmap.size.width,
                    double{image.rect.h} / bitmap.size.height);
        cairo_set_source_surface(page_, images_.at(&bitmap).get(), 0, 0);
        cairo_paint_with_alpha(page_, opacity_);
    }

private:
    void use(scene::Color color) const {
        cairo_set_source_rgba(page_, color.r, color.g, color.b, color.a * opacity_);
    }

    void stroke(scene::Color color, float width) const {
        use(color);
        cairo_set_line_width(page_, width);
        cairo_stroke(page_);
    }

    cairo_t* page_;
    PdfText text_;
    std::map<const Bitmap*, Surface> images_;
    float opacity_ = 1;
};

cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned size) {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::string pdf_file(const render::Printout& printout, const text::Fonts& fonts,
                     const Progress& progress) {
    std::string file;
    const Surface pdf(
        cairo_pdf_surface_create_for_stream(append_bytes, &file, printout.size.x, printout.size.y),
        cairo_surface_destroy);
    cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE, printout.title.c_str());
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> page(cairo_create(pdf.get()),
                                                                  cairo_destroy);
    const float scale = printout.size.x / printout.width;
    cairo_scale(page.get(), scale, scale);

    PdfPainter painter(page.get(), fonts);
    int number = 0;
    for (const auto& [scene, bookmark] : printout.pages) {
        progress.report(number++ / static_cast<double>(printout.pages.size()));
        painter.draw(scene);
        if (!bookmark.empty()) {
            cairo_pdf_surface_add_outline(pdf.get(), CAIRO_PDF_OUTLINE_ROOT, bookmark.c_str(),
                                          fmt::format("page={}", number).c_str(), {});
        }
        cairo_show_page(page.get());
    }
    cairo_surface_finish(pdf.get());
    for (const cairo_status_t status :
         {cairo_status(page.get()), cairo_surface_status(pdf.get())}) {
        if (status != CAIRO_STATUS_SUCCESS)
            throw Failure("cairo could not draw the PDF: {}", cairo_status_to_string(status));
    }
    return file;
}

}  // namespace nimstep::exporting
