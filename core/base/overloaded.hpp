#pragma once

#include <variant>

namespace nimstep {

/// One callable made of several lambdas, for `std::visit`.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <typename... Kinds>
bool is_one_of(const auto& variant) {
    return (std::holds_alternative<Kinds>(variant) || ...);
}

}  // namespace nimstep
