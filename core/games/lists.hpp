#pragma once

#include <span>
#include <vector>

namespace nimstep::games {

/// Lists that lie end to end, so that a million short ones take two allocations.
template <typename Entry>
class Lists {
public:
    std::size_t size() const { return starts_.size() - 1; }
    std::size_t entries() const { return entries_.size(); }

    std::span<const Entry> operator[](std::size_t index) const {
        return std::span(entries_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }

    void add(std::span<const Entry> list) {
        entries_.insert(entries_.end(), list.begin(), list.end());
        starts_.push_back(entries_.size());
    }

    bool operator==(const Lists&) const = default;

private:
    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_{0};
};

}  // namespace nimstep::games
