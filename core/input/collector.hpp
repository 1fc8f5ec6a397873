#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "core/input/lexer.hpp"
#include "core/input/position_reader.hpp"

namespace nimstep::input {

inline constexpr std::size_t most_numbers = 10'000'000;

/// Gathers the piles and the notes, whatever the layout, and keeps to the limit.
class Collector {
public:
    explicit Collector(const Lexer& lexer) : lexer_(lexer) {}

    void add(const Token& word);
    void note(const Token& token, std::string_view text);

    ReadResult finish() && { return std::move(result_); }

private:
    Count parse(const Token& word) const;

    const Lexer& lexer_;
    ReadResult result_;
    bool doubt_noted_ = false;
};

}  // namespace nimstep::input
