#include "core/render/chapter_list.hpp"

#include <algorithm>

namespace nimstep::render {
using timeline::TimedText;
using namespace std::chrono_literals;
namespace {

constexpr Time shortest_chapter = 10s;

Time length_of(const TimedText& chapter) { return chapter.end - chapter.start; }

/// A description may hold no angle bracket.
std::string as_listed(std::string_view title) {
    std::string line;
    for (const char c : title) {
        if (c == '<' || c == '>') {
            line += c == '<' ? "‹" : "›";
        } else {
            line += c == '\n' || c == '\r' ? ' ' : c;
        }
    }
    return line;
}

}  // namespace

std::vector<TimedText> listed_chapters(const timeline::Timeline& timeline) {
    const auto whole_seconds = [](Time time) {
        return std::chrono::floor<std::chrono::seconds>(time);
    };
    std::vector<TimedText> chapters = timeline.chapters;
    if (chapters.empty()) chapters.push_back({.text = timeline.title});
    chapters.front().start = {};
    for (std::size_t i = 0; i < chapters.size(); ++i) {
        chapters[i].start = whole_seconds(chapters[i].start);
        chapters[i].end =
            whole_seconds(i + 1 < chapters.size() ? chapters[i + 1].start : timeline.length());
    }
    while (chapters.size() > 1) {
        auto first = std::ranges::min_element(chapters, {}, length_of);
        if (length_of(*first) >= shortest_chapter) break;
        // It joins its shorter neighbour, so that as many as can be are left.
        if (first + 1 == chapters.end() ||
            (first != chapters.begin() && length_of(first[-1]) < length_of(first[1])))
            --first;
        if (length_of(first[1]) > length_of(*first)) first->text = first[1].text;
        first->end = first[1].end;
        chapters.erase(first + 1);
    }
    return chapters;
}

std::string chapter_list(std::span<const TimedText> chapters) {
    std::string lines;
    for (const TimedText& chapter : chapters) {
        const auto seconds = chapter.start / 1s;
        lines += seconds < 3600 ? fmt::format("{}", seconds / 60)
                                : fmt::format("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        lines += fmt::format(":{:02} {}\n", seconds % 60, as_listed(chapter.text));
    }
    return lines;
}

}  // namespace nimstep::render
