#pragma once

#include <string>
#include <string_view>

#include "core/games/rule_error.hpp"

namespace nimstep::games {

/// The rule may be sound, and asks for more than it is allowed.
class ScriptLimit : public RuleError {
public:
    using RuleError::RuleError;
};

/// A user's rule in Lua, which is known to compile and to define `options(n)` or `moves(position)`.
class Script {
public:
    static constexpr std::size_t most_bytes = std::size_t{64} << 10U;

    /// `name` is what messages call it. Throws RuleError.
    Script(std::string source, std::string name);

    const std::string& source() const { return source_; }
    const std::string& name() const { return name_; }
    bool defines_options() const { return defines_options_; }
    bool defines_moves() const { return defines_moves_; }

    /// The first sentence of the comment that it opens with, to follow "A player may". It is empty
    /// if there is none that can be said.
    std::string description() const;

private:
    std::string source_;
    std::string name_;
    bool defines_options_ = false;
    bool defines_moves_ = false;
};

}  // namespace nimstep::games
