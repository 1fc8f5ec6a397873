#include "core/input/collector.hpp"

#include "core/base/wording.hpp"
#include "core/input/number.hpp"

namespace nimstep::input {

Count Collector::parse(const Token& word) const {
    try {
        return parse_count(word.text);
    } catch (const BadInput& wrong) {
        // A line and a column are little help in one long row.
        if (word.column == 1) throw lexer_.error(word, "{}", wrong.what());
        throw lexer_.error(word, "{} (at number {})", wrong.what(), result_.position.size() + 1);
    }
}

void Collector::add(const Token& word) {
    if (result_.position.size() == most_numbers) {
        throw lexer_.error(word, "this passes the limit of {} million numbers",
                           most_numbers / 1'000'000);
    }
    const Count value = parse(word);
    // One last move to full size: doubling would hold two large copies at once near the limit.
    if (result_.position.size() == most_numbers / 10) result_.position.reserve(most_numbers);
    result_.position.push_back(value);
    if (doubt_noted_) return;
    if (const auto doubt = doubt_about(word.text)) {
        note(word, fmt::format("read {} as {}; {}", in_quotes(word.text), value, *doubt));
        doubt_noted_ = true;
    }
}

void Collector::note(const Token& token, std::string_view text) {
    result_.notes.push_back(fmt::format("{}: {}", lexer_.place(token), text));
}

}  // namespace nimstep::input
