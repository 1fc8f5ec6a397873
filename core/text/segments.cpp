#include "core/text/segments.hpp"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/error.hpp"

namespace nimstep::text {

namespace {

void check_icu(UErrorCode status) {
    if (U_FAILURE(status))
        throw Failure("ICU could not take the text apart ({})", u_errorName(status));
}

/// Text as ICU takes it.
struct Utf16 {
    explicit Utf16(std::u32string_view text) : units(2 * text.size(), u'\0') {
        for (std::size_t index = 0; index < text.size(); ++index) {
            U16_APPEND_UNSAFE(units, size, text[index]);
            character_at.resize(size, index);
        }
        character_at.push_back(text.size());
    }

    std::u16string units;
    std::int32_t size = 0;
    std::vector<std::size_t> character_at;  ///< Each unit, and the end.
};

/// Of the places where ICU would break the text.
bool ends_there(Unit unit, std::u32string_view text, std::size_t end) {
    const auto is_tight = [](char32_t character) { return character > U' ' && character <= U'~'; };
    // Unicode allows a break after a hyphen or a slash, but "nim-sum" is better whole.
    if (unit == Unit::word) return !is_tight(text[end - 1]) || !is_tight(text[end]);
    const std::size_t last = text.find_last_not_of(U' ', end - 1);
    return unit != Unit::clause ||
           (last < end && u_hasBinaryProperty(text[last], UCHAR_TERMINAL_PUNCTUATION) != 0);
}

/// Digits, punctuation and accents go with the script before them, or else the first.
std::vector<UScriptCode> scripts_of(std::u32string_view text) {
    std::vector<UScriptCode> scripts;
    UScriptCode current = USCRIPT_COMMON;
    for (const char32_t character : text) {
        UErrorCode status = U_ZERO_ERROR;
        if (const UScriptCode own = uscript_getScript(character, &status);
            own > USCRIPT_INHERITED) {
            if (current == USCRIPT_COMMON) std::ranges::fill(scripts, own);
            current = own;
        }
        scripts.push_back(current);
    }
    return scripts;
}

}  // namespace

std::vector<Run> visual_runs(std::u32string_view line) {
    const Utf16 text(line);
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.getAlias(), text.units.data(), text.size, reads_right_to_left(line) ? 1 : 0,
                  nullptr, &status);
    const std::int32_t count = ubidi_countRuns(bidi.getAlias(), &status);
    check_icu(status);

    const std::vector<UScriptCode> scripts = scripts_of(line);
    std::vector<Run> runs;
    for (std::int32_t number = 0; number < count; ++number) {
        std::int32_t start = 0;
        std::int32_t length = 0;
        const bool backwards =
            ubidi_getVisualRun(bidi.getAlias(), number, &start, &length) == UBIDI_RTL;
        const auto leftmost = std::ssize(runs);
        for (std::size_t at = text.character_at[start]; at < text.character_at[start + length];
             ++at) {
            if (std::ssize(runs) == leftmost || scripts[at] != scripts[at - 1])
                runs.push_back({at, 0, backwards, uscript_getShortName(scripts[at])});
            ++runs.back().size;
        }
        if (backwards) std::reverse(runs.begin() + leftmost, runs.end());
    }
    return runs;
}

bool reads_right_to_left(std::u32string_view text) {
    if (text.starts_with(U'\u200E')) return false;
    int lead = 0;
    bool is_first = true;
    for (const char32_t character : text) {
        const UCharDirection direction = u_charDirection(character);
        const bool backwards = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
        if (!backwards && direction != U_LEFT_TO_RIGHT) continue;
        if (std::exchange(is_first, false) && backwards) return true;
        lead += backwards ? 1 : -1;
    }
    return lead > 0;
}

std::vector<std::size_t> ends_of(Unit unit, std::u32string_view text) {
    constexpr std::array kinds{UBRK_CHARACTER, UBRK_LINE, UBRK_LINE, UBRK_SENTENCE};
    const Utf16 wide(text);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBreakIteratorPointer breaks(ubrk_open(
        kinds.at(static_cast<std::size_t>(unit)), "", wide.units.data(), wide.size, &status));
    check_icu(status);
    std::vector<std::size_t> ends;
    for (std::int32_t at = 0; (at = ubrk_next(breaks.getAlias())) != UBRK_DONE;)
        ends.push_back(wide.character_at[at]);
    std::erase_if(
        ends, [&](std::size_t end) { return end < text.size() && !ends_there(unit, text, end); });
    return ends;
}

std::u32string composed(std::u32string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* const form = unorm2_getNFCInstance(&status);
    check_icu(status);
    std::u32string result;
    for (const char32_t character : text) {
        const UChar32 both =
            result.empty() ? -1 : unorm2_composePair(form, result.back(), character);
        if (both >= 0) result.pop_back();
        result += both >= 0 ? static_cast<char32_t>(both) : character;
    }
    return result;
}

bool is_invisible(char32_t character) {
    return u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

bool is_letter_or_digit(char32_t character) {
    return u_isalnum(static_cast<UChar32>(character)) != 0;
}

bool is_control(char32_t character) { return u_charType(character) == U_CONTROL_CHAR; }

double reading_length(std::u32string_view text) {
    double letters = 0;
    for (const char32_t character : text) {
        const bool is_wide = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE;
        const bool is_syllable = is_wide && u_isalpha(character) != 0;
        letters += u_hasBinaryProperty(character, UCHAR_IDEOGRAPHIC) != 0 ? 3.5
                   : is_syllable                                          ? 2
                                                                          : 1;
    }
    return letters;
}

}  // namespace nimstep::text
