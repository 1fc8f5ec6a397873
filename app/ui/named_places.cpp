#include "app/ui/named_places.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "app/platform/files.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

namespace nimstep::ui {

NamedPlaces::NamedPlaces(std::filesystem::path file) : file_(std::move(file)) {
    if (!file_.empty()) ImGui::GetIO().UserData = this;
}

NamedPlaces::~NamedPlaces() { ImGui::GetIO().UserData = nullptr; }

void NamedPlaces::note(std::string_view name, const Rect& place) {
    auto* const places = static_cast<NamedPlaces*>(ImGui::GetIO().UserData);
    if (!places) return;
    places->lines_ += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", place.x, place.y, place.w,
                                  place.h, printable(name));
}

void NamedPlaces::publish(const scene::Scene& picture, const gl::Viewport& stage) {
    if (file_.empty()) return;
    gl::Placement place = gl::letterbox(stage, picture.canvas);
    place.origin = place.origin + Point{static_cast<float>(stage.x), static_cast<float>(stage.y)};
    for (const scene::Item& item : picture.items)
        note("stage/" + item.key, place(scene::bounds(item.shape)));
    if (lines_ == published_) return;
    try {
        platform::write_file(file_, lines_, platform::Existing::replace);
        published_ = lines_;
    } catch (const Failure&) {
        published_
            .clear();  // A test may have filled the disk on purpose. The next frame tries again.
    }
}

}  // namespace nimstep::ui
