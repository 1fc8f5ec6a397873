#include "core/games/grundy/scripted_options.hpp"

#include <algorithm>

namespace nimstep::games {

namespace {

/// The order of a script's list must not matter, since that of Lua's `pairs` is not fixed.
template <typename Entry>
void sort_falling_once_each(std::vector<Entry>& entries) {
    if (std::ranges::is_sorted(entries)) {
        std::ranges::reverse(entries);
    } else if (!std::ranges::is_sorted(entries, std::greater{})) {
        std::ranges::sort(entries, std::greater{});
    }
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
}

}  // namespace

void ScriptedOptions::list_next(const Progress& progress) {
    if (!sandbox_) sandbox_.emplace(*script_, progress);
    const Count pile = size();
    std::vector<std::uint32_t> listed;
    if (pile > 0) listed.reserve(parts_[size() - 1].size() + 1);
    std::vector<std::vector<std::uint32_t>> splits;
    std::vector<std::uint32_t> parts;
    sandbox_->options(pile, progress, [&](std::span<const Count> sizes) {
        if (sizes.size() == 1 && sizes.front() < pile)
            return listed.push_back(static_cast<std::uint32_t>(sizes.front()));
        parts.clear();
        for (const Count part : sizes) {
            if (part >= pile)
                sandbox_->refuse(fmt::format("gave {}, which is not smaller than {}", part, pile));
            if (part > 0) parts.push_back(static_cast<std::uint32_t>(part));
        }
        if (pile == 0) sandbox_->refuse("gave a move, but nothing is smaller than 0");
        if (parts.size() <= 1) return listed.push_back(parts.empty() ? 0 : parts.front());
        std::ranges::sort(parts, std::greater{});
        splits.push_back(parts);
    });

    sort_falling_once_each(listed);
    sort_falling_once_each(splits);
    for (const auto& split : splits) {
        for (const std::uint32_t part : split) listed.push_back(part | more_follow);
        listed.back() = split.back();
    }
    if (parts_.entries() + listed.size() > most_parts) {
        throw ScriptLimit(script_->name(), {},
                          fmt::format("the options of piles up to {} pass the limit of {} million",
                                      pile, most_parts / 1'000'000));
    }
    has_split_ |= !splits.empty();
    parts_.add(listed);
}

double ScriptedOptions::share_used() const {
    const Count instructions = sandbox_ ? sandbox_->instructions() : 0;
    return std::max(static_cast<double>(instructions) / Budget::most_in_all,
                    static_cast<double>(parts_.entries()) / most_parts);
}

bool ScriptedOptions::any_option(Count pile, const OptionVisit& visit) const {
    Option option;
    bool starts = true;
    for (const std::uint32_t part : parts_[static_cast<std::size_t>(pile)]) {
        const Count stones = part & ~more_follow;
        if (starts) {
            option.first = stones;
            option.split_off.clear();
        } else {
            option.split_off.push_back(stones);
        }
        starts = (part & more_follow) == 0;
        if (starts && visit(option)) return true;
    }
    return false;
}

}  // namespace nimstep::games
