#pragma once

#include <optional>
#include <string>

#include "core/base/error.hpp"

namespace nimstep::games {

/// What is wrong with a user's script or arrows, and at which of its lines if that is known.
class RuleError : public BadInput {
public:
    RuleError(std::string_view name, std::optional<int> number, std::string why)
        : BadInput("{}{}: {}", name, number ? fmt::format(":{}", *number) : "", why),
          line(number),
          cause(std::move(why)) {}

    std::optional<int> line;
    std::string cause;
};

}  // namespace nimstep::games
