#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/games/game.hpp"
#include "core/games/grundy/table.hpp"
#include "core/lessons/catalog.hpp"
#include "core/render/markup.hpp"
#include "core/scene/view.hpp"
#include "core/trace/prose.hpp"
#include "core/trace/trace.hpp"

// The lessons and their steps, as whole lines for a person to read.
namespace nimstep::render {

// Colour adds nothing that the words do not say.

enum class Colouring { none, ansi };

/// A line for a terminal, with its line feed.
std::string painted(const trace::Prose& line, Colouring colouring);

std::string lessons_text(std::span<const lessons::Lesson> lessons);

/// Each panel in full, with a title and a key to its marks.
std::string picture_in_words(const trace::Step& step, const scene::View& view);

/// One panel, after a blank line.
std::string panel_text(const trace::Panel& panel);

/// A heading, the narration and each panel, followed by a blank line.
std::string step_text(const trace::Trace& trace, std::size_t index, const scene::View& view,
                      Colouring colouring);

/// Who wins and why, and then any winning move, in whole lines.
std::string solution_text(const lessons::Lesson& lesson, const games::Game& game,
                          Colouring colouring);

/// All the winning moves, to follow that.
void write_moves_text(const Sink& sink, const lessons::Lesson& lesson, const games::Game& game,
                      std::span<const games::Move> moves);

/// The values of piles 0 to `upto`, ten to a row, and what they prove about a period.
void write_values_text(const Sink& sink, const games::GrundyTable& table, Count upto);

}  // namespace nimstep::render
