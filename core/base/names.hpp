#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"

namespace nimstep {

/// What users call each value of an enumeration, in its order.
template <typename Enum, std::size_t Size>
struct Names {
    std::string_view kind;
    std::array<std::string_view, Size> names;

    constexpr std::string_view operator[](Enum value) const {
        return names.at(static_cast<std::size_t>(value));
    }

    Enum parse(std::string_view name) const {
        for (const Enum value : values()) {
            if ((*this)[value] == name) return value;
        }
        const std::vector<std::string> known(names.begin(), names.end());
        throw BadInput("{}", unknown_name(kind, name, known));
    }

    static constexpr std::array<Enum, Size> values() {
        std::array<Enum, Size> all{};
        for (std::size_t i = 0; i < Size; ++i) all[i] = static_cast<Enum>(i);
        return all;
    }
};

}  // namespace nimstep
