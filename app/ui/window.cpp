#include "app/ui/window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <random>
#include <utility>

#include "app/gl/renderer.hpp"
#include "app/session/key_map.hpp"
#include "app/session/session.hpp"
#include "app/session/title.hpp"
#include "app/ui/glfw_window.hpp"
#include "app/ui/gui.hpp"

namespace nimstep::ui {

using namespace gl;
using namespace playback;
using namespace session;

namespace {

using Clock = std::chrono::steady_clock;

Point first_size(std::optional<Size> kept) {
    if (!kept) return {1280, 720 + top_bar_height + transport_height};
    return {static_cast<float>(kept->width), static_cast<float>(kept->height)};
}

/// Just under a sixtieth of a second: it paces a display that has no vertical sync, and never
/// makes one that has it miss a frame.
constexpr Time frame_period = std::chrono::milliseconds(16);

constexpr Time watch_period = std::chrono::milliseconds(250);

/// ImGui needs a frame to see an input, and two more to measure and place what that opens.
constexpr int frames_to_settle = 3;

Viewport in_whole_pixels(const Rect& rect) {
    const auto whole = [](float value) { return std::max(1, static_cast<int>(value)); };
    return {static_cast<int>(rect.x), static_cast<int>(rect.y), whole(rect.w), whole(rect.h)};
}

Cursor wanted_cursor() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_Hand: return Cursor::hand;
        case ImGuiMouseCursor_TextInput: return Cursor::text;
        default: return Cursor::arrow;
    }
}

/// Sleeps until an event or a change is due, lays out a frame for each event, and draws the last.
class Loop {
public:
    Loop(State state, const WindowOptions& options)
        : session_(keeper_.restored(std::move(state), options.settings), fonts_, keeper_,
                   options.deck_file),
          window_(first_size(keeper_.window_size()), options.scale) {
        session_.perform(action::SetScale{options.scale});
    }

    void run() {
        std::vector<Event> events;
        while (true) {
            now_ = clock();
            session_.advance(now_);
            fit_window();
            if (events.empty()) settle();
            for (const Event& event : events) {
                route(event);
                settle();
            }
            if (session_.desk().has_quit()) return keep_size();
            if (fit_window()) settle();
            draw();
            events = sleep();
        }
    }

private:
    void keep_size() {
        const PresenterOptions& presenter = session_.presenter();
        if (presenter.full_screen) return;
        const Point size =
            Point{area_.w, area_.h} * (1 / presenter.scale.value_or(window_.monitor_scale()));
        keeper_.keep_window_size(
            {static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))});
    }

    /// In whole milliseconds, as a recording has them.
    Time clock() const {
        return std::chrono::floor<std::chrono::milliseconds>(Clock::now() - start_);
    }

    /// Gives the window the form that the lectern asks for. True if its area has changed.
    bool fit_window() {
        const PresenterOptions& presenter = session_.presenter();
        window_.set_full_screen(presenter.full_screen);
        const float scale = presenter.scale.value_or(window_.monitor_scale());
        if (std::exchange(fitted_scale_, scale) != scale &&
            !window_.set_least_size(least_window * scale) && presenter.scale) {
            session_.say(fmt::format(
                "This screen is too small for controls at {:.0f}%, so they are as large as fits",
                scale * 100));
        }
        const Rect before = std::exchange(area_, window_.area());
        return area_ != before;
    }

    /// It looks at the deck's file now and then, which costs no frame.
    std::vector<Event> sleep() {
        const FileCommands& desk = session_.desk();
        while (true) {
            std::optional<Time> time = time_to_sleep();
            if (desk.is_watching()) time = std::min(time.value_or(watch_period), watch_period);
            std::vector<Event> events = window_.wait(time);
            const bool due = time_to_sleep().value_or(Time::max()) <= Time::zero();
            if (!events.empty() || due || desk.should_reload()) return events;
        }
    }

    std::optional<Time> time_to_sleep() const {
        const std::optional<Time> next = session_.next_change();
        if (!next) return std::nullopt;
        return std::max(*next, now_ + frame_period) - clock();
    }

    /// An open menu or dialog gets every key. So does a field that is being typed in, except a
    /// paste that it would garble.
    void route(const Event& event) {
        if (const auto* drop = std::get_if<event::Drop>(&event)) return session_.drop(*drop);
        if (std::holds_alternative<event::Close>(event)) return session_.perform(FileAction::quit);
        if (std::holds_alternative<event::MouseMove>(event)) keys_in_use_ = false;
        if (session_.takes_every_key()) return Gui::feed(event);
        std::optional<Action> action = action_for(event, session_.state());
        if (action && ImGui::GetIO().WantTextInput) {
            const bool paste = std::holds_alternative<action::Paste>(*action);
            if (!paste || PositionField::can_hold(clipboard_text())) action.reset();
        }
        if (!action) return Gui::feed(event);
        keys_in_use_ = true;
        // The room must not miss a step, so the key that ends a blank screen does nothing else.
        if (session_.presenter().blank) action = Switch::blank;
        if (session_.player().recorded()) note_key(event, *action);
        session_.perform(std::move(*action));
    }

    /// Typing shows itself on the stage, and the keys for files and the screen are no part of it.
    void note_key(const Event& event, const Action& action) {
        const auto* const command = std::get_if<Command>(&action);
        const bool typing = command && std::holds_alternative<command::Type>(*command);
        const std::string_view name = shortcut_name(event);
        const bool aside =
            std::holds_alternative<FileAction>(action) || std::holds_alternative<Switch>(action);
        if (typing || name.empty() || aside) return;
        session_.perform(command::ShowKey{std::string(name)});
    }

    void settle() {
        const float monitor = window_.monitor_scale();
        for (int frame = 0; frame < frames_to_settle; ++frame) {
            const float scale = control_scale(area_, monitor, session_.presenter().scale);
            const Style style = gui_.begin_frame(area_, scale, session_.state().view.theme, now_);
            stage_ = in_whole_pixels(session_.show_controls(style, area_));
            session_.use_mouse(style, mouse_on_stage());
            Gui::end_frame();
        }
    }

    /// In canvas units; none where the mouse belongs to a control.
    std::optional<Point> mouse_on_stage() const {
        const ImGuiIO& io = ImGui::GetIO();
        if (!ImGui::IsMousePosValid() || io.WantCaptureMouse) return std::nullopt;
        return to_canvas(stage_, {io.MousePos.x, io.MousePos.y});
    }

    void draw() {
        window_.set_title(window_title(session_.state(), session_.status()));
        const PresenterOptions& presenter = session_.presenter();
        const bool in_the_way =
            presenter.full_screen && (presenter.blank || (keys_in_use_ && !presenter.spotlight));
        window_.set_cursor(in_the_way ? Cursor::hidden : wanted_cursor());
        const LivePlayback& player = session_.player();
        if (std::exchange(font_edition_, player.font_edition()) != player.font_edition()) {
            renderer_ = std::make_unique<Renderer>(fonts_);
        }
        renderer_->draw(session_.frame(), stage_, static_cast<int>(area_.h));
        Gui::draw();
        window_.present();
    }

    text::Fonts fonts_;
    Keeper keeper_;
    Session session_;  ///< Before the window, which then closes without waiting for a read.
    GlfwWindow window_;
    std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>(fonts_);
    int font_edition_ = session_.player().font_edition();
    Gui gui_;
    Clock::time_point start_ = Clock::now();
    Time now_{};
    Rect area_;
    Viewport stage_{};
    float fitted_scale_ = 0;
    bool keys_in_use_ = false;  ///< A key has done something since the mouse last moved.
};

}  // namespace

void run_window(State state, const WindowOptions& options) {
    state.seed = std::random_device{}();
    Loop(std::move(state), options).run();
}

}  // namespace nimstep::ui
