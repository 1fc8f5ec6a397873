#pragma once

#include <cstddef>
#include <string_view>

#include "core/input/lexer.hpp"

namespace nimstep::input {

inline constexpr std::size_t most_numbers = 10'000'000;

/// Gathers the piles and the notes, whatever the layout, and keeps to the limit.
class Collector {
public:
    explicit Collector(const Lexer& lexer) : lexer_(lexer) {}

    Count add(const Token& word);
    void note(const Token& token, std::string_view text);

    /// What the input calls the next pile, so that a total is not taken for one.
    void label(Token words);
    void forget_labels() {
        label_ = {};
        labels_ = {};
    }

    /// For where any number with a label is taken: if they are not one series, some may be no pile.
    void note_mixed_labels();

    const Position& numbers() const { return result_.position; }
    std::size_t size() const { return numbers().size(); }

    ReadResult finish() &&;

private:
    Count parse(const Token& word) const;
    void check_for_total();

    const Lexer& lexer_;
    ReadResult result_;
    bool doubt_noted_ = false;
    Token label_;
    struct Labels {
        std::size_t count = 0;
        std::size_t breaks = 0;  ///< How many did not follow from the one before.
        bool last_breaks = false;
    } labels_;
};

}  // namespace nimstep::input
