#include "app/web/engine.hpp"

#include "app/session/common/choices.hpp"
#include "app/session/common/home_screen.hpp"
#include "app/web/browser_storage.hpp"
#include "app/web/page_content.hpp"
#include "app/web/page_menus.hpp"
#include "app/web/stage_pointer.hpp"

namespace nimstep::web {
using nlohmann::json;
using namespace playback;
namespace {

/// The page keeps an element for each, so after so many it starts again.
constexpr std::size_t most_lines_known = 4000;

using Milliseconds = std::chrono::duration<double, std::milli>;

std::optional<Point> point_in(const json& request) {
    const json& point = request.at("point");
    return point.is_null() ? std::nullopt : std::optional(Point{point.at(0), point.at(1)});
}

scene::CanvasShape shape_in(const json& request) {
    return scene::layout_names.parse(request.at("layout").get<std::string>());
}

session::Keystroke keystroke_in(const json& request) {
    return {request.at("key"), request.at("control"), request.at("shift"), request.at("character")};
}

practice::Syllabus syllabus_in(const json& request) {
    return {request.at("topics"), request.at("levels")};
}

SharedBitmap image_in(const json& file) {
    if (!file.contains("image")) return nullptr;
    const json& image = file.at("image");
    return std::make_shared<const Bitmap>(
        Bitmap{.size = {image.at("width"), image.at("height")}, .data_url = image.at("url")});
}

}  // namespace

class Engine::Running {
public:
    explicit Running(Browser browser) : browser_(std::move(browser)) {}

    void receive_file(std::string bytes) { received_.push_back(std::move(bytes)); }

    json answer(const json& request) {
        const std::string what = request.at("do");
        if (request.contains("storage")) storage_->follow(request.at("storage"));
        if (what == "start") start(request);
        const Milliseconds now(request.at("now").get<double>());
        const bool fell_due = session_.value().advance(std::chrono::round<Time>(now));
        if (what != "frame") carry_out(what, request);
        return reply(fell_due || what != "frame");
    }

private:
    void start(const json& request) {
        browser_.storage = storage_;
        browser_.shape = shape_in(request);
        browser_.seed = request.at("seed");
        browser_.prefers_less_motion = request.at("lessMotion");
        pointer_.emplace(session_.emplace(browser_));
    }

    void carry_out(std::string_view what, const json& request) {
        BrowserSession& session = *session_;
        if (const std::optional<session::Action> action = action_in(what, request))
            return session.perform(*action);
        if (what == "key") return session.press(keystroke_in(request));
        if (what == "press") return pointer_->press(point_in(request).value());
        if (what == "move") return pointer_->move(point_in(request));
        if (what == "release") return pointer_->release(point_in(request));
        if (what == "address") return session.go_to(request.at("fields"));
        if (what == "layout") return session.reshape(shape_in(request));
        if (what == "files") return session.open(files_in(request));
        if (what == "refuse") return session.refuse(request.at("text"));
        if (what == "rule") {
            session.use_rule({request.at("text"), request.at("script"), request.at("start"),
                              request.at("misere")});
        }
    }

    /// None for another kind of request, or for a control that has gone since it was shown.
    std::optional<session::Action> action_in(std::string_view what, const json& request) {
        namespace action = session::action;
        const State& state = session_->state();
        const std::string text = request.value("text", "");
        if (what == "choose") return chosen_in(request);
        if (what == "button") {
            const auto result = click_result(scene::subject::Button{text}, state);
            return result ? std::optional(result->command) : std::nullopt;
        }
        if (what == "type") return command::Type{text};
        if (what == "explain") return command::Explain{text};
        if (what == "seek") return session::seek_to(request.at("share"));
        if (what == "position") return session::change_position(state.open_lesson(), text);
        if (what == "practise") return action::Practise{syllabus_in(request)};
        if (what == "home") return action::ToggleHome{};
        if (what == "keys") return action::ToggleHelp{};
        if (what == "card")
            return session::choice_at(request.at("index"), session_->records().lessons()).action;
        return std::nullopt;
    }

    std::optional<session::Action> chosen_in(const json& request) const {
        const Menu menu = menu_names.parse(request.at("menu").get<std::string>());
        const session::MenuItems items = items_of(menu, *session_);
        const std::size_t index = request.at("index");
        return index < items.size() ? items[index].action : std::nullopt;
    }

    DroppedFiles files_in(const json& request) {
        std::vector<std::string> contents = std::exchange(received_, {});
        auto bytes = contents.begin();
        DroppedFiles files;
        for (const json& file : request.at("files"))
            files.add(file.at("name"), {std::move(*bytes++), image_in(file)});
        return files;
    }

    json reply(bool has_changed) {
        BrowserSession& session = *session_;
        const Playback& stage = session.playback();
        const bool is_cut = std::exchange(cuts_seen_, session.cuts()) != session.cuts();
        // Not under a dialog's pictures, which only a request opens or closes.
        const bool starts_again =
            !shapes_ || is_cut || (has_changed && shapes_->line_count() > most_lines_known);
        if (starts_again) shapes_.emplace(session.fonts());

        json reply{{"forget", starts_again},
                   {"picture", picture_json(stage.frame(session.now()), *shapes_)},
                   {"progress", render::rounded(stage.progress(session.now()))},
                   {"holding", pointer_->is_holding()}};
        if (has_changed) add_changes(reply);
        if (const std::optional<Time> next = session.next_change())
            reply["wait"] = Milliseconds(*next - session.now()).count();
        reply["tables"] = shapes_->take_tables();
        return reply;
    }

    void add_changes(json& reply) {
        BrowserSession& session = *session_;
        reply["page"] = surroundings_json(session);
        const std::optional<Point> mouse = session.state().mouse;
        reply["clickable"] =
            mouse && (session.playback().click(*mouse) || session.playback().draggable_at(*mouse));
        reply["tip"] = mouse ? session.playback().tip(*mouse) : "";
        if (const std::optional<PagePart> part = session.take_part_to_open())
            reply["open"] = part_json(*part, session, *shapes_);
        for (const auto& [name, text] : storage_->take_changes())
            reply["keep"][name] = text ? json(*text) : json();
    }

    Browser browser_;
    std::shared_ptr<BrowserStorage> storage_ = std::make_shared<BrowserStorage>();
    std::optional<BrowserSession> session_;
    std::optional<StagePointer> pointer_;
    std::optional<render::PageShapes> shapes_;
    std::size_t cuts_seen_ = 0;
    std::vector<std::string> received_;
};

Engine::Engine(std::function<void()> before_long_work, std::function<void(double)> on_progress)
    : running_(std::make_unique<Running>(Browser{.before_long_work = std::move(before_long_work),
                                                 .on_progress = std::move(on_progress)})) {}

Engine::~Engine() = default;

void Engine::receive_file(std::string bytes) { running_->receive_file(std::move(bytes)); }

std::string Engine::answer(std::string_view request) {
    json reply;
    try {
        reply = running_->answer(json::parse(request));
    } catch (const std::exception& error) {
        reply = {{"failure", error.what()}};
    }
    // A message may quote a file's bytes.
    return reply.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace nimstep::web
