#include "app/ui/window.hpp"

#include <chrono>
#include <cmath>
#include <random>

#include "app/platform/console.hpp"
#include "app/platform/system_fonts.hpp"
#include "app/ui/controls.hpp"
#include "app/ui/glfw_window.hpp"
#include "app/ui/gui.hpp"
#include "app/ui/keyboard.hpp"
#include "app/ui/named_places.hpp"
#include "app/ui/presenter_window.hpp"

namespace nimstep::ui {
using namespace gl;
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

Cursor wanted_cursor(const PresenterOptions& presenter) {
    if (presenter.tool && !ImGui::GetIO().WantCaptureMouse) return Cursor::cross;
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_Hand: return Cursor::hand;
        case ImGuiMouseCursor_TextInput: return Cursor::text;
        default: return Cursor::arrow;
    }
}

/// Sleeps until an event or a change is due, lays out a frame for each event, and draws the last.
class EventLoop {
public:
    explicit EventLoop(Opening opening)
        : session_(std::move(opening), fonts_, user_files_, {clipboard_text, set_clipboard_text},
                   desktop_dialog(), platform::system_audio()),
          window_(first_size(user_files_.settings().window), session_.presenter().scale) {
        handle_ = window_.handle();
    }
    ~EventLoop() { close_presenter_window(); }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    void run() {
        while (true) {
            session_.advance(clock());
            const std::vector<Event> events = take_events();
            fit_window();
            if (events.empty()) settle();
            for (const Event& event : events) {
                route(event);
                settle();
            }
            if (session_.files().has_quit()) return keep_size();
            if (fit_window()) settle();
            draw_presenter_window();
            draw();
            sleep();
        }
    }

private:
    DesktopDialog desktop_dialog() const {
        if (!platform::may_have_file_dialog()) return {};
        return [this](const platform::FileRequest& request, const StopCheck& stop) {
            return platform::ask_desktop_for_file(request, handle_, stop);
        };
    }

    void keep_size() {
        const PresenterOptions& presenter = session_.presenter();
        if (presenter.full_screen) return;
        const Point size =
            Point{area_.w, area_.h} * (1 / presenter.scale.value_or(window_.monitor_scale()));
        user_files_.keep_window_size(
            {static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))});
    }

    /// In whole milliseconds, as a recording has them.
    Time clock() const {
        return std::chrono::floor<std::chrono::milliseconds>(Clock::now() - start_);
    }

    /// Gives the window the form that the presenter asks for. True if its area has changed.
    bool fit_window() {
        const PresenterOptions& presenter = session_.presenter();
        window_.set_full_screen(presenter.full_screen ? std::optional(presenter.stage_screen)
                                                      : std::nullopt);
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
    void sleep() {
        const FileCommands& files = session_.files();
        while (true) {
            const auto look = files.is_watching() ? std::optional(watch_period) : std::nullopt;
            screens_changed_ =
                glfw_.wait(has_events() ? Time::zero() : earliest(time_to_sleep(), look));
            const bool due = time_to_sleep().value_or(Time::max()) <= Time::zero();
            if (has_events() || screens_changed_ || due || files.has_news()) return;
        }
    }

    bool has_events() const {
        return window_.has_events() || (presenter_window_ && presenter_window_->has_events());
    }

    std::vector<Event> take_events() {
        std::vector<Event> events = window_.take_events();
        // The window may have been dragged to another screen, which matters only to a key or a
        // menu.
        const auto is_press = [](const Event& event) {
            const auto* const key = std::get_if<event::Key>(&event);
            return key ? key->down && key->typed == 0
                       : std::holds_alternative<event::MouseButton>(event);
        };
        if (screens_changed_ || std::ranges::any_of(events, is_press))
            session_.follow_screens(window_.screens());
        if (presenter_window_)
            std::ranges::move(presenter_window_->use_events(session_), std::back_inserter(events));
        return events;
    }

    void close_presenter_window() {
        presenter_window_.reset();
        window_.make_current();
    }

    void draw_presenter_window() {
        if (!session_.presenter().has_own_window) {
            if (presenter_window_) close_presenter_window();
            return;
        }
        try {
            if (!presenter_window_) presenter_window_.emplace(fonts_);
            presenter_window_->draw(session_);
            presenter_window_->name_places();
        } catch (const Failure& error) {
            session_.perform(Switch::presenter_window);
            session_.say(error.what());
        }
        window_.make_current();
    }

    std::optional<Time> time_to_sleep() const {
        const auto next = earliest(session_.next_change(), controls_.next_change(session_.now()));
        if (!next) return std::nullopt;
        return std::max(*next, session_.now() + frame_period) - clock();
    }

    /// An open menu or dialog gets every key. So does a field that is being typed in, except a
    /// paste that it would garble.
    void route(const Event& event) {
        if (const auto* drop = std::get_if<event::Drop>(&event)) return session_.drop(drop->paths);
        if (std::holds_alternative<event::Close>(event)) return session_.perform(FileAction::quit);
        if (std::holds_alternative<event::MouseMove>(event)) keys_in_use_ = false;

        const std::optional<Keystroke> stroke = keystroke_of(event);
        if (!stroke || controls_.takes_every_key(session_)) return Gui::feed(event);
        std::optional<Action> action = session_.action_for(*stroke);
        if (action && ImGui::GetIO().WantTextInput) {
            const bool paste = std::holds_alternative<action::Paste>(*action);
            if (!paste || PositionField::can_hold(clipboard_text())) action.reset();
        }
        if (!action) return Gui::feed(event);
        keys_in_use_ = true;
        session_.press(*stroke, std::move(*action));
    }

    void settle() {
        const float monitor = window_.monitor_scale();
        for (int frame = 0; frame < frames_to_settle; ++frame) {
            const float scale = control_scale(area_, monitor, session_.presenter().scale);
            const Style style =
                gui_.begin_frame(area_, scale, session_.state().view().theme, session_.now());
            places_.begin_frame();
            stage_ = in_whole_pixels(controls_.show(style, area_, session_, thumbnails_));
            controls_.use_mouse(style, stage_, session_);
            Gui::end_frame();
        }
    }

    void draw() {
        const PresenterOptions& presenter = session_.presenter();
        const bool in_the_way =
            presenter.full_screen &&
            (presenter.blank || (keys_in_use_ && !session_.state().spotlight && !presenter.tool));
        window_.set_cursor(in_the_way ? Cursor::hidden : wanted_cursor(presenter));
        places_.publish(session_.resting_picture(), stage_);
        window_.set_title(controls_.title(session_));
        renderer_.draw(session_.frame(), stage_, static_cast<int>(area_.h));
        Gui::draw();
        window_.present();
    }

    Glfw glfw_;  ///< First, since an export in the session may be using a hidden window.
    text::Fonts fonts_{platform::system_fonts()};
    UserFiles user_files_;
    std::string handle_;  ///< The window's, for another thread to read.
    Session session_;     ///< Before the window, which then closes without waiting for a read.
    Controls controls_;
    GlfwWindow window_;
    Renderer renderer_{fonts_};
    Thumbnails thumbnails_{renderer_, fonts_};
    std::optional<PresenterWindow> presenter_window_;
    Gui gui_{fonts_};
    NamedPlaces places_{platform::environment("NIMSTEP_PLACES")};
    Clock::time_point start_ = Clock::now();
    Rect area_;
    Viewport stage_{};
    float fitted_scale_ = 0;
    bool screens_changed_ = true;
    bool keys_in_use_ = false;  ///< A key has done something since the mouse last moved.
};

}  // namespace

void run_window(Opening opening) {
    opening.state.seed = std::random_device{}();
    platform::close_own_console();
    EventLoop(std::move(opening)).run();
}

}  // namespace nimstep::ui
