#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/input/position_reader.hpp"

namespace nimstep::test {

inline Position read(std::string_view text, const std::string& take = {}) {
    return input::read_position(text, {.reading = {take}}).position;
}

inline bool refusal_has(std::string_view text, std::string_view piece,
                        const std::string& take = {}) {
    try {
        read(text, take);
    } catch (const BadInput& error) {
        return std::string_view(error.what()).find(piece) != std::string_view::npos;
    }
    return false;
}

inline bool note_has(std::string_view text, std::string_view piece, const std::string& take = {}) {
    auto [position, cases, notes, doubt] = input::read_position(text, {.reading = {take}});
    if (doubt) notes.emplace_back(doubt->what());
    return notes.size() == 1 && notes.front().find(piece) != std::string::npos;
}

}  // namespace nimstep::test
