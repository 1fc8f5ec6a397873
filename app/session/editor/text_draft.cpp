#include "app/session/editor/text_draft.hpp"

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/text/segments.hpp"

namespace nimstep::session {
using trace::Role;
namespace {

bool parts_words(char32_t character) {
    return std::u32string_view(U" \n,.;:!?()“”\"").find(character) != std::u32string_view::npos;
}

std::ptrdiff_t offset(std::size_t place) { return static_cast<std::ptrdiff_t>(place); }

}  // namespace

TextDraft::TextDraft(const trace::Prose& words) {
    for (const trace::Span& span : words) {
        now_.text += code_points(span.text);
        now_.roles.resize(now_.text.size(), span.role);
    }
    now_.caret = now_.anchor = now_.text.size();
}

trace::Prose TextDraft::words() const {
    trace::Prose prose;
    for (std::size_t i = 0; i < text().size(); ++i)
        append(prose, to_utf8({&text()[i], 1}), role_at(i));
    return prose;
}

std::string TextDraft::selected_text() const {
    const auto [from, to] = selection();
    return to_utf8(text().substr(from, to - from));
}

Role TextDraft::role() const {
    const auto [from, to] = selection();
    if (from < to) return role_at(from);
    // A colour goes on within a word, and ends with it.
    const bool in_colour =
        from > 0 && (!parts_words(text()[from - 1]) ||
                     (from < text().size() && role_at(from) == role_at(from - 1)));
    return next_role_.value_or(in_colour ? role_at(from - 1) : Role::plain);
}

std::pair<std::size_t, std::size_t> TextDraft::word_at(std::size_t place) const {
    std::size_t from = place;
    while (from > 0 && !parts_words(text()[from - 1])) --from;
    while (place < text().size() && !parts_words(text()[place])) ++place;
    return {from, place};
}

void TextDraft::place_caret(action::PlaceCaret place) {
    using enum action::PlaceCaret::Selecting;
    now_.caret = std::min(place.at, text().size());
    if (place.selecting == nothing) now_.anchor = now_.caret;
    if (place.selecting == word) std::tie(now_.anchor, now_.caret) = word_at(now_.caret);
    next_role_.reset();
    in_word_ = false;
}

void TextDraft::select_all() {
    place_caret({text().size()});
    now_.anchor = 0;
}

void TextDraft::insert(std::u32string_view typed) {
    const auto [from, to] = selection();
    const bool is_letter = typed.size() == 1 && !parts_words(typed.front());
    if (!in_word_ || !is_letter) remember();
    in_word_ = is_letter;
    const bool ends_colour = !next_role_ && from == to && !typed.empty() &&
                             parts_words(typed.front()) &&
                             (to == text().size() || role_at(to) != role());
    const bool replaces_all = from == 0 && to == text().size() && !next_role_;
    const Role colour = ends_colour || replaces_all ? Role::plain : role();
    now_.text.replace(from, to - from, typed);
    now_.roles.erase(now_.roles.begin() + offset(from), now_.roles.begin() + offset(to));
    now_.roles.insert(now_.roles.begin() + offset(from), typed.size(), colour);
    now_.caret = now_.anchor = from + typed.size();
}

void TextDraft::emphasise(Role role) {
    auto [from, to] = selection();
    if (from == to && !next_role_) std::tie(from, to) = word_at(from);
    if (from == to) {
        next_role_ = role;
        return;
    }
    remember();
    std::fill(now_.roles.begin() + offset(from), now_.roles.begin() + offset(to), role);
}

std::size_t TextDraft::place_beside(bool forwards, bool by_word) const {
    const auto ends = text::ends_of(by_word ? text::Unit::word : text::Unit::cluster, text());
    if (forwards) {
        const auto next = std::ranges::upper_bound(ends, caret());
        return next == ends.end() ? text().size() : *next;
    }
    const auto here = std::ranges::lower_bound(ends, caret());
    return here == ends.begin() ? 0 : *std::prev(here);
}

void TextDraft::move(bool forwards, const Keystroke& stroke) {
    using enum action::PlaceCaret::Selecting;
    const auto [from, to] = selection();
    if (from < to && !stroke.shift) return place_caret({forwards ? to : from});
    place_caret({place_beside(forwards, stroke.control), stroke.shift ? from_anchor : nothing});
}

void TextDraft::rub_out(bool forwards, bool by_word) {
    const Version before = now_;
    if (now_.caret == now_.anchor) now_.anchor = place_beside(forwards, by_word);
    if (now_.caret == now_.anchor) return;
    insert({});
    past_.back() = before;
}

void TextDraft::remember() {
    past_.push_back(now_);
    future_.clear();
    in_word_ = false;
}

void TextDraft::trade(std::vector<Version>& from, std::vector<Version>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    in_word_ = false;
}

bool TextDraft::press(const Keystroke& stroke) {
    const std::string& key = stroke.key;
    if (key == "Left" || key == "Right") {
        move(key == "Right", stroke);
    } else if (key == "Backspace" || key == "Delete") {
        rub_out(key == "Delete", stroke.control);
    } else if (stroke.control && key == "A") {
        select_all();
    } else if (stroke.control && (key == "Z" || key == "Y")) {
        key == "Y" || stroke.shift ? trade(future_, past_) : trade(past_, future_);
    } else {
        return false;
    }
    return true;
}

}  // namespace nimstep::session
