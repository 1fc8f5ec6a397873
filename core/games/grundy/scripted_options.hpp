#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/games/grundy/rule.hpp"
#include "core/games/lists.hpp"
#include "core/games/script/sandbox.hpp"

namespace nimstep::games {

/// What a script's `options` gives for piles 0, 1, 2… It is asked once for each, and the answers
/// are kept. So a lesson or a match never waits for a stranger's code, nor meets an error in it.
class ScriptedOptions {
public:
    static constexpr Count largest_pile = 1'000'000;
    static constexpr std::size_t most_parts = 40'000'000;

    explicit ScriptedOptions(std::shared_ptr<const Script> script) : script_(std::move(script)) {}

    /// Asks about the next pile. Throws RuleError.
    void list_next(const Progress& progress);

    std::size_t size() const { return parts_.size(); }
    /// How much of the nearest limit has been used, from 0 to 1.
    double share_used() const;
    bool has_split() const { return has_split_; }

    /// The pile must be listed.
    bool any_option(Count pile, const OptionVisit& visit) const;

private:
    /// Set in a part that another of the same option follows.
    static constexpr std::uint32_t more_follow = 1U << 31U;

    std::shared_ptr<const Script> script_;
    std::optional<Sandbox> sandbox_;
    Lists<std::uint32_t> parts_;
    bool has_split_ = false;
};

}  // namespace nimstep::games
