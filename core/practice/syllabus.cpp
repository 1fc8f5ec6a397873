#include "core/practice/syllabus.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/lessons/catalog.hpp"

namespace nimstep::practice {

namespace {

/// Each entry's number, or all those from its one end to its other.
std::vector<int> read_list(std::string_view text,
                           const std::function<int(std::string_view)>& number_of) {
    std::vector<int> numbers;
    for (const std::string_view written : split(text, ',')) {
        std::string entry(written);
        std::erase(entry, ' ');
        const std::size_t mark = entry.find_first_of(".-");
        const bool is_range = mark != std::string::npos && mark > 0 &&
                              (entry[mark] == '-' || entry.substr(mark, 2) == "..");
        const std::string from = is_range ? entry.substr(0, mark) : entry;
        const std::string to = is_range ? entry.substr(mark + (entry[mark] == '-' ? 1 : 2)) : entry;
        if (from.empty() || to.empty())
            throw BadInput("{} has an entry or an end missing", in_quotes(text));
        const int first = number_of(from);
        const int last = number_of(to);
        if (first > last)
            throw BadInput("{} runs backwards; put the earlier one first", in_quotes(entry));
        for (int number = first; number <= last; ++number) numbers.push_back(number);
    }
    return numbers;
}

}  // namespace

std::vector<int> read_levels(std::string_view text) {
    return read_list(text, [](std::string_view word) {
        const Count level =
            input::is_numeral(word) && !word.starts_with('-') ? input::parse_count(word) : 0;
        if (level < 1 || level > highest_level)
            throw BadInput("{} is not from 1 to {}", in_quotes(word), highest_level);
        return static_cast<int>(level);
    });
}

std::vector<std::string> read_topics(std::string_view text) {
    const auto all = lessons::catalog();
    std::vector<std::string> topics;
    for (const int place : read_list(text, [&](std::string_view name) {
             return static_cast<int>(&lessons::lesson_named(name) - all.data());
         }))
        topics.emplace_back(all[static_cast<std::size_t>(place)].name);
    return topics;
}

std::vector<const Drill*> Syllabus::drills() const {
    for (const std::string& topic : topics) lessons::lesson_named(topic);
    std::vector<const Drill*> chosen;
    std::vector<std::string> on_offer;
    for (const Drill& drill : practice::drills()) {
        if (!topics.empty() && std::ranges::find_first_of(topics, drill.topics) == topics.end())
            continue;
        if (levels.empty() || std::ranges::count(levels, drill.level) > 0) chosen.push_back(&drill);
        const std::string name = std::to_string(drill.level);
        if (on_offer.empty() || on_offer.back() != name) on_offer.push_back(name);
    }
    if (chosen.empty()) {
        throw BadInput("there are no exercises{} at level {}; choose level {}",
                       topics.empty() ? "" : " on " + listed(topics, "or"), fmt::join(levels, ", "),
                       listed(on_offer, "or"));
    }
    return chosen;
}

}  // namespace nimstep::practice
