#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/deck/deck.hpp"
#include "core/deck/open_lesson.hpp"
#include "core/input/position_reader.hpp"
#include "core/playback/command.hpp"

namespace nimstep::session {

/// Random piles, still to be drawn.
struct Deal {
    games::Outcome outcome = games::Outcome::any;
    std::uint64_t seed = 0;
};

/// The arrows of a graph, with a token where the longest game starts.
struct GraphFile {
    std::filesystem::path path;
};

/// Where in a lesson to begin, and how. A step that it does not have is its first.
struct LessonStart {
    deck::Mode mode = deck::Mode::watch;
    std::string step;
};

/// A lesson to open, and where its position comes from.
struct PositionRequest {
    using Source = std::variant<Piles, std::string, std::filesystem::path, Deal, GraphFile>;

    const lessons::Lesson* lesson = nullptr;
    Source source;
    std::vector<games::Rule> rules;  ///< With none, the lesson's own.
    input::Reading reading;
    std::string note;         ///< To tell the user once it has opened.
    bool or_example = false;  ///< If the lesson cannot take the position, it opens on its example.
    std::optional<LessonStart> start;  ///< With none, its first step, in the mode of the moment.
};

/// The same lesson and rules, on another position.
PositionRequest change_position(const deck::OpenLesson& opened, PositionRequest::Source source);

/// The user's own piles and rules go along as far as they can; a lesson's example does not.
PositionRequest change_lesson(const deck::OpenLesson& opened, const lessons::Lesson& lesson);

/// What might be asked instead of a request that was refused, or is in doubt.
struct Alternative {
    std::string label;
    PositionRequest request;
};

struct Loaded {
    PositionRequest request;
    std::optional<deck::OpenLesson> opened;
    std::vector<std::string> messages;  ///< The reader's notes, or why nothing opened.
    std::shared_ptr<const input::Cases>
        cases;  ///< In place of a lesson, for the user to choose from.
    std::vector<Alternative> alternatives;
    bool may_be_table = false;  ///< It was refused, but one of its columns might be read.
};

/// Gives the bytes of a file that should hold `what`. Throws BadInput if it cannot.
using OpenFile = std::function<std::unique_ptr<std::istream>(const std::filesystem::path&,
                                                             std::string_view what)>;

/// That which puts it on the stage; none if nothing was opened.
std::optional<playback::Command> command_for(const Loaded& loaded);

/// Reads the position and opens the lesson, which can take long: it is work for a BackgroundTask.
Loaded load(const PositionRequest& request, const OpenFile& open, const Progress& progress);

}  // namespace nimstep::session
