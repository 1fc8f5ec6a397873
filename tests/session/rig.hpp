#pragma once

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "app/session/stage_mouse.hpp"

namespace nimstep::test {
using namespace std::chrono_literals;

using Labels = std::vector<std::string>;

/// A folder of its own, which goes with it.
struct ScratchFolder {
    ScratchFolder() {
        std::string name = (std::filesystem::temp_directory_path() / "nimstep-XXXXXX").string();
        REQUIRE(mkdtemp(name.data()));
        path = name;
    }
    ~ScratchFolder() { std::filesystem::remove_all(path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::filesystem::path write(const std::string& name, std::string_view text) const {
        std::ofstream(path / name, std::ios::binary) << text;
        return path / name;
    }

    std::string read(const std::string& name) const {
        std::ifstream file(path / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    std::filesystem::path path;
};

/// A Session with a clock and a clipboard, driven as the window drives it.
struct Rig {
    explicit Rig(const ScratchFolder& home, session::Opening opening = {},
                 session::DesktopDialog desktop = {}, platform::AudioDevices audio = {})
        : files(home.path, home.path),
          session(
              std::move(opening), fonts, files,
              {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
              std::move(desktop), std::move(audio)) {
        session.advance({});
    }

    const playback::State& state() const { return session.state(); }
    Position piles() const { return state().open_lesson().piles().position(); }

    /// The lines of the notice that is showing, as one.
    std::string notice() const {
        return session.notice() ? fmt::format("{}", fmt::join(session.notice()->lines, " ")) : "";
    }

    Labels buttons() const {
        Labels labels;
        REQUIRE(session.notice());
        for (const auto& each : session.notice()->suggestions) labels.push_back(each.label);
        return labels;
    }

    template <typename Kind>
    bool shows() const {
        return std::holds_alternative<Kind>(session.modal());
    }

    /// Moves the clock on, and lets any background work finish.
    void wait(Time time = 1ms) {
        session.advance(session.now() + time);
        while (session.files().is_working() || session.preview().is_working() ||
               session.status().starts_with("Working")) {
            std::this_thread::sleep_for(1ms);
            session.advance(session.now());
        }
    }

    void perform(std::initializer_list<session::Action> actions) {
        for (const session::Action& action : actions) {
            session.perform(action);
            wait();
        }
    }

    void press(const session::Keystroke& stroke) {
        if (auto action = session.action_for(stroke)) session.press(stroke, std::move(*action));
        wait();
    }

    /// Gives that answer to the question that is showing.
    void reply(std::string_view label) {
        const auto& answers = std::get<session::modal::Question>(session.modal()).answers;
        REQUIRE((answers[0].label == label || answers[1].label == label));
        perform({session::action::Reply{answers[0].label == label ? 0U : 1U}});
    }

    void paste(std::string text) {
        clipboard = std::move(text);
        perform({session::action::Paste{}});
    }

    Point middle_of(std::string_view key) const {
        const auto& items = session.resting_picture().items;
        const auto item = std::ranges::find(items, key, &scene::Item::key);
        REQUIRE_MESSAGE(item != items.end(), "nothing on the stage is ", key);
        return scene::bounds(item->shape).centre();
    }

    text::Fonts fonts;
    std::string clipboard;
    session::UserFiles files;
    session::Session session;
};

}  // namespace nimstep::test
