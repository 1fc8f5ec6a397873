#include "app/ui/presenter_window.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "app/ui/named_places.hpp"
#include "core/base/overloaded.hpp"

namespace nimstep::ui {
using namespace session;

PresenterWindow::PresenterWindow(const text::Fonts& fonts)
    : window_({1120, 630}, std::nullopt, GlfwWindow::Pacing::none), renderer_(fonts) {
    window_.set_title("Presenter – nimstep");
}

gl::Viewport PresenterWindow::whole() const { return gl::in_whole_pixels(window_.area()); }

std::vector<Event> PresenterWindow::use_events(Session& session) {
    std::vector<Event> keys;
    for (const Event& event : window_.take_events()) {
        mouse_ = {.point = mouse_.point, .held = mouse_.held};
        std::visit(Overloaded{[&](const event::Key&) { keys.push_back(event); },
                              [&](const event::MouseMove& move) {
                                  mouse_.point =
                                      move.pixel ? std::optional(gl::to_canvas(
                                                       whole(), scene::wide_canvas, *move.pixel))
                                                 : std::nullopt;
                              },
                              [&](event::MouseButton button) {
                                  if (!button.right) mouse_.held = mouse_.clicked = button.down;
                              },
                              [&](event::Wheel wheel) { mouse_.wheel = wheel.lines; },
                              [&](event::Close) { session.perform(Switch::presenter_window); },
                              [&](const auto&) { is_uncovered_ = true; }},
                   event);
        is_clickable_ = view_.use_mouse(session, mouse_);
    }
    return keys;
}

void PresenterWindow::draw(const Session& session) {
    const PresenterOptions& options = session.presenter();
    const std::string screen = options.own_screen();
    window_.set_full_screen(screen.empty() ? std::nullopt : std::optional(screen));
    window_.set_cursor(is_clickable_ ? Cursor::hand : options.tool ? Cursor::cross : Cursor::arrow);
    const std::time_t clock = std::time(nullptr);
    const bool has_changed =
        view_.follow(session, fmt::format("{:%H:%M}", *std::localtime(&clock)));
    if (!std::exchange(is_uncovered_, false) && !has_changed) return;

    window_.make_current();
    const gl::Viewport area = whole();
    const gl::Placement place = gl::letterbox(area, scene::wide_canvas);
    const auto& [screen_picture, now, next] = view_.pictures();
    renderer_.draw(screen_picture, area, area.height);
    renderer_.draw(now, gl::in_whole_pixels(place(scene::PresenterScreen::now_place)), area.height);
    renderer_.draw(next, gl::in_whole_pixels(place(scene::PresenterScreen::next_place)),
                   area.height);
    window_.present();
}

void PresenterWindow::name_places() const {
    const gl::Placement place = gl::letterbox(whole(), scene::wide_canvas);
    for (const scene::Item& item : view_.pictures().screen.items)
        NamedPlaces::note("presenter/" + item.key, place(bounds(item.shape)));
}

}  // namespace nimstep::ui
