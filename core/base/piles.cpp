#include "core/base/piles.hpp"

#include <algorithm>

namespace nimstep {
namespace {

constexpr std::size_t stride = 64;

}  // namespace

Piles::Piles(Position sizes, Count least_tallest) {
    Start start{.sizes = std::move(sizes), .checkpoints = {0}, .tallest = least_tallest};
    Count sum = 0;
    for (std::size_t i = 0; i < start.sizes.size(); ++i) {
        sum ^= start.sizes[i];
        start.tallest = std::max(start.tallest, start.sizes[i]);
        if ((i + 1) % stride == 0) start.checkpoints.push_back(sum);
    }
    start_ = std::make_shared<const Start>(std::move(start));
}

Count Piles::operator[](std::size_t index) const {
    const auto change = changes_.find(index);
    return change == changes_.end() ? start_->sizes.at(index) : change->second;
}

Count Piles::start_xor_before(std::size_t index) const {
    Count sum = start_->checkpoints[index / stride];
    for (std::size_t i = index - index % stride; i < index; ++i) sum ^= start_->sizes[i];
    return sum;
}

Count Piles::xor_between(std::size_t first, std::size_t last) const {
    Count sum = start_xor_before(first) ^ start_xor_before(last);
    for (const auto& [index, stones] : changes_) {
        if (first <= index && index < last) sum ^= start_->sizes[index] ^ stones;
    }
    return sum;
}

Piles Piles::with(std::size_t index, Count stones) const {
    Piles changed = *this;
    if (stones == start_->sizes.at(index)) {
        changed.changes_.erase(index);
    } else {
        changed.changes_[index] = stones;
    }
    return changed;
}

Piles Piles::with_another(Count stones) const {
    Position sizes = position();
    sizes.push_back(stones);
    return {std::move(sizes), tallest()};
}

Position Piles::position() const {
    Position sizes = start_->sizes;
    for (const auto& [index, stones] : changes_) sizes[index] = stones;
    return sizes;
}

bool operator==(const Piles& a, const Piles& b) {
    if (a.start_ == b.start_) return a.changes_ == b.changes_;
    return a.size() == b.size() && a.position() == b.position();
}

}  // namespace nimstep
