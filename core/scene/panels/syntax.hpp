#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace nimstep::scene {

enum class Syntax { plain, keyword, number, comment };

struct CodeToken {
    std::size_t column = 0;
    std::string_view text;
    Syntax syntax = Syntax::plain;
};

/// Splits a line of one of our own listings into runs of one colour.
std::vector<CodeToken> colour_runs(std::string_view line);

}  // namespace nimstep::scene
