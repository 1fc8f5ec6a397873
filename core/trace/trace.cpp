#include "core/trace/trace.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <stdexcept>
#include <utility>

namespace nimstep::trace {

Trace::Trace(std::string title, std::vector<Chapter> chapters) : title_(std::move(title)) {
    for (Chapter& chapter : chapters) add(std::move(chapter));
}

void Trace::add(Chapter chapter) {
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
    if (size_ == first) return;
    chapters_.push_back({chapter.id, chapter.title, first, size_ - first});
    runs_ = {{0, size_ - 1}};
}

Trace Trace::followed_by(Chapter chapter) const {
    Trace longer = *this;
    longer.add(std::move(chapter));
    return longer;
}

Trace Trace::excerpt(Runs runs, Revision revise) const {
    Trace part = *this;
    part.runs_ = std::move(runs);
    part.revise_ = std::move(revise);
    part.size_ = 0;
    part.chapters_.clear();
    for (const StepRange run : part.runs_) {
        for (const ChapterSpan& chapter : chapters_) {
            const std::size_t from = std::max(chapter.first, run.first);
            const std::size_t to = std::min(chapter.first + chapter.length, run.last + 1);
            if (from >= to) continue;
            if (part.chapters_.empty() || part.chapters_.back().id != chapter.id)
                part.chapters_.push_back({chapter.id, chapter.title, part.size_});
            part.chapters_.back().length += to - from;
            part.size_ += to - from;
        }
    }
    return part;
}

std::size_t Trace::whole_index(std::size_t index) const {
    for (const StepRange run : runs_) {
        if (index < run.size()) return run.first + index;
        index -= run.size();
    }
    throw std::out_of_range("the trace has no such step");
}

std::optional<std::size_t> Trace::if_shown(std::size_t whole_index) const {
    std::size_t before = 0;
    for (const StepRange run : runs_) {
        if (run.contains(whole_index)) return before + whole_index - run.first;
        before += run.size();
    }
    return std::nullopt;
}

const Trace::Stretch& Trace::stretch_at(std::size_t whole_index) const {
    return *std::prev(std::ranges::upper_bound(stretches_, whole_index, {}, &Stretch::first));
}

Step Trace::at(std::size_t index) const {
    const std::size_t whole = whole_index(index);
    const Stretch& stretch = stretch_at(whole);
    Step step = stretch.passage.at(whole - stretch.first, stretch.place);
    if (revise_) revise_(whole, step);
    return step;
}

std::string Trace::id_at(std::size_t index) const {
    const std::size_t whole = whole_index(index);
    const Stretch& stretch = stretch_at(whole);
    return stretch.passage.id_at(whole - stretch.first);
}

std::optional<std::size_t> Trace::find(std::string_view id) const {
    for (const Stretch& stretch : stretches_) {
        if (const auto found = stretch.passage.find(id)) return if_shown(stretch.first + *found);
    }
    return std::nullopt;
}

std::optional<std::size_t> Trace::whole_on_line(std::string_view line, std::size_t from) const {
    for (const Stretch& stretch : stretches_) {
        const std::size_t inside = from - std::min(from, stretch.first);
        if (const auto found = stretch.passage.next_on_line(line, inside))
            return stretch.first + *found;
    }
    return std::nullopt;
}

std::optional<std::size_t> Trace::first_on_line(std::string_view line, std::size_t from) const {
    for (const StepRange run : runs_) {
        const auto found = whole_on_line(line, run.first + from);
        if (found && run.contains(*found)) return if_shown(*found);
        from -= std::min(from, run.size());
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
