#include "core/trace/trace.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace nimstep::trace {

Trace::Trace(std::string title, std::vector<Chapter> chapters) : title_(std::move(title)) {
    for (Chapter& chapter : chapters) {
        const std::size_t first = size_;
        const Place place{.title = title_,
                          .chapter_id = chapter.id,
                          .chapter_title = chapter.title,
                          .chapter_number = chapters_.size() + 1};
        for (Passage& passage : chapter.passages) {
            const std::size_t length = passage.size();
            if (length > 0) stretches_.push_back({std::move(passage), size_, place});
            size_ += length;
        }
        if (size_ > first) chapters_.push_back({chapter.id, chapter.title, first, size_ - first});
    }
}

Trace Trace::excerpt(std::size_t first, std::size_t count,
                     std::map<std::size_t, Prose> words) const {
    Trace part = *this;
    part.offset_ = first;
    part.size_ = count;
    part.words_ = std::move(words);
    part.chapters_.clear();
    for (const ChapterSpan& chapter : chapters_) {
        const std::size_t from = std::max(chapter.first, first);
        const std::size_t to = std::min(chapter.first + chapter.length, first + count);
        if (from < to)
            part.chapters_.push_back({chapter.id, chapter.title, from - first, to - from});
    }
    return part;
}

const Trace::Stretch& Trace::stretch_at(std::size_t index) const {
    if (index >= size_) throw std::out_of_range("the trace has no such step");
    return *std::prev(std::ranges::upper_bound(stretches_, offset_ + index, {}, &Stretch::first));
}

Step Trace::at(std::size_t index) const {
    const Stretch& stretch = stretch_at(index);
    Step step = stretch.passage.at(offset_ + index - stretch.first, stretch.place);
    if (const auto words = words_.find(offset_ + index); words != words_.end()) {
        step.narration = words->second;
        step.offer.reset();
    }
    return step;
}

std::string Trace::id_at(std::size_t index) const {
    const Stretch& stretch = stretch_at(index);
    return stretch.passage.id_at(offset_ + index - stretch.first);
}

std::optional<std::size_t> Trace::if_shown(std::size_t whole_index) const {
    if (whole_index < offset_ || whole_index >= offset_ + size_) return std::nullopt;
    return whole_index - offset_;
}

std::optional<std::size_t> Trace::find(std::string_view id) const {
    for (const Stretch& stretch : stretches_) {
        if (const auto found = stretch.passage.find(id)) return if_shown(stretch.first + *found);
    }
    return std::nullopt;
}

std::optional<std::size_t> Trace::first_on_line(std::string_view line, std::size_t from) const {
    for (const Stretch& stretch : stretches_) {
        const std::size_t inside = offset_ + from - std::min(offset_ + from, stretch.first);
        if (const auto found = stretch.passage.next_on_line(line, inside))
            return if_shown(stretch.first + *found);
    }
    return std::nullopt;
}

std::optional<std::size_t> Trace::next_on_line(std::string_view line, std::size_t index) const {
    if (line.empty()) return std::nullopt;
    const auto ahead = first_on_line(line, index + 1);
    return ahead ? ahead : first_on_line(line, 0);
}

std::vector<std::string> Trace::sample_ids() const {
    std::vector<std::string> ids;
    for (const Stretch& stretch : stretches_) {
        for (std::size_t kind = 0; kind < stretch.passage.kinds.size(); ++kind)
            ids.push_back(stretch.passage.id_at(kind));
    }
    return ids;
}

namespace {

std::size_t find_id(const Trace& trace, std::string_view id) {
    if (const auto index = trace.find(id)) return *index;
    std::vector<std::string> names = trace.sample_ids();
    names.emplace_back("last");
    throw BadInput("{}", unknown_name("step", id, names));
}

}  // namespace

std::size_t find_step(const Trace& trace, std::string_view name) {
    return read_step(name, trace.size(), std::bind_front(find_id, std::cref(trace)));
}

StepRange find_steps(const Trace& trace, std::string_view range) {
    return read_steps(range, trace.size(), std::bind_front(find_id, std::cref(trace)));
}

std::size_t read_step(std::string_view name, std::size_t count, const FindStep& find_id) {
    if (name == "last") return count - 1;
    if (name.find_first_not_of("-0123456789") != std::string_view::npos) return find_id(name);
    std::size_t number = 0;
    const char* const end = name.data() + name.size();
    if (std::from_chars(name.data(), end, number).ptr != end || number < 1 || number > count)
        throw BadInput("there is no step {}; the steps run from 1 to {}", in_quotes(name), count);
    return number - 1;
}

StepRange read_steps(std::string_view range, std::size_t count, const FindStep& find_id) {
    const auto dots = range.find("..");
    if (dots == std::string_view::npos) {
        const std::size_t index = read_step(range, count, find_id);
        return {index, index};
    }
    const std::string_view from = range.substr(0, dots);
    const std::string_view to = range.substr(dots + 2);
    const StepRange steps{from.empty() ? 0 : read_step(from, count, find_id),
                          to.empty() ? count - 1 : read_step(to, count, find_id)};
    if (steps.first > steps.last) {
        throw BadInput("the steps {} run backwards, from {} to {}; put the earlier one first",
                       in_quotes(range), steps.first + 1, steps.last + 1);
    }
    return steps;
}

}  // namespace nimstep::trace
