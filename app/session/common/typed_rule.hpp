#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/common/position_loader.hpp"

namespace nimstep::session {

/// The moves of a game, as they are typed in an editor.
struct TypedRule {
    std::string text;  ///< A script, the arrows of a graph, or a rule's name for each pile.
    bool is_script = false;
    std::string start;  ///< On a graph, the tokens.
    bool misere = false;
    /// In place of the text, for arrows that are too many to type among.
    std::optional<games::Rule> untyped;
};

struct RulePreset {
    std::string label;
    TypedRule rule;
};

/// For a lesson on piles: the named rules, and then scripts. `draft` is the user's own, if any.
std::vector<RulePreset> pile_presets(const std::string& draft);

/// For the lesson on graphs: its arrows, the user's own script, and then the examples.
std::vector<RulePreset> graph_presets(const lessons::Lesson& lesson, const std::string& draft);

/// The rules that the lesson has now.
TypedRule as_typed(const deck::OpenLesson& opened);

/// Throws BadInput.
PositionRequest graph_request(const lessons::Lesson& lesson, const TypedRule& typed);

/// The same for any lesson that takes rules. Piles stay as they are.
PositionRequest change_rule(const deck::OpenLesson& opened, const TypedRule& typed);

/// The user's own script or graph, if the lesson has one.
std::optional<games::Rule> own_rule(const deck::OpenLesson& opened);
/// Whether that is not just the graph of the lesson's example.
bool has_made_its_rule(const deck::OpenLesson& opened);

/// The lesson on the stage, if it can take the script. One that does not compile opens there too,
/// to be mended.
deck::OpenLesson lesson_for(const std::string& script, const deck::OpenLesson& opened);

}  // namespace nimstep::session
