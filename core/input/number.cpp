#include "core/input/number.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <limits>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"

namespace nimstep::input {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr auto npos = std::string_view::npos;

/// The value is `digits`, read in `base`, times ten to the `exponent`.
struct Numeral {
    bool negative = false;
    int base = 10;
    std::string digits;
    std::int64_t exponent = 0;
};

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Takes a sign, if there is one, and says whether it was a minus.
bool take_minus(std::string_view& text) { return !take(text, "+") && take(text, "-"); }

/// Takes digits, and the marks that group them: `1_0`, or `1'000` by threes.
std::string take_digits(std::string_view& text, std::string_view alphabet) {
    const auto run = [&](std::string_view from) {
        return from.substr(0, from.find_first_not_of(alphabet));
    };
    std::string digits(run(text));
    text.remove_prefix(digits.size());
    while (!digits.empty() && (text.starts_with('_') || text.starts_with('\''))) {
        const std::string_view group = run(text.substr(1));
        if (group.empty() || (text.front() == '\'' && group.size() != 3)) break;
        digits += group;
        text.remove_prefix(1 + group.size());
    }
    return digits;
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
    if (!take(text, "e")) return 0;
    const bool negative = take_minus(text);
    const std::string digits = take_digits(text, decimal_digits);
    if (digits.empty()) return std::nullopt;
    // No text has enough digits to make up for this, so a larger exponent has the same verdict.
    constexpr std::int64_t decisive = std::int64_t{1} << 48U;
    std::int64_t size = 0;
    for (const char digit : digits) size = std::min(decisive, size * 10 + (digit - '0'));
    return negative ? -size : size;
}

std::optional<Numeral> scan(std::string_view written) {
    const std::string lower = lower_case(written);
    std::string_view text = lower;
    Numeral numeral{.negative = take_minus(text)};
    if (take(text, "0x")) {
        numeral.base = 16;
        numeral.digits = take_digits(text, "0123456789abcdef");
    } else if (take(text, "0b")) {
        numeral.base = 2;
        numeral.digits = take_digits(text, "01");
    } else {
        numeral.digits = take_digits(text, decimal_digits);
        const std::string fraction = take(text, ".") ? take_digits(text, decimal_digits) : "";
        const auto exponent = take_exponent(text);
        if (!exponent) return std::nullopt;
        numeral.digits += fraction;
        numeral.exponent = *exponent - std::ssize(fraction);
    }
    if (numeral.digits.empty() || !text.empty()) return std::nullopt;
    return numeral;
}

/// None unless the text is all digits and fits.
std::optional<Count> from_digits(std::string_view digits, int base) {
    Count value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
    if (stop != end || error != std::errc{}) return std::nullopt;
    return value;
}

BadInput not_a_number(std::string_view text) {
    const auto only_digits_and = [&](std::string_view marks) {
        return text.find_first_of(marks) != npos && text.find_first_of(decimal_digits) != npos &&
               text.find_first_not_of(std::string(decimal_digits).append(marks)) == npos;
    };
    if (only_digits_and("^")) {
        return BadInput(
            "{} could be an XOR or a power; put spaces between piles, or write the number out",
            in_quotes(text));
    }
    if (only_digits_and(",. '")) {
        return BadInput(
            "{} could be grouped thousands, a fraction or several piles; write each pile as "
            "digits alone",
            in_quotes(text));
    }
    return BadInput("{} is not a number; write piles as whole numbers, such as 3 4 5",
                    in_quotes(text));
}

}  // namespace

Count parse_count(std::string_view text) {
    if (const auto plain = from_digits(text, 10)) return *plain;
    auto numeral = scan(text);
    if (!numeral) throw not_a_number(text);
    std::string& digits = numeral->digits;
    if (digits.find_first_not_of('0') == npos) return 0;
    if (numeral->negative)
        throw BadInput("{} is negative; a pile holds 0 or more stones", in_quotes(text));
    for (; numeral->exponent < 0; ++numeral->exponent) {
        if (digits.back() != '0')
            throw BadInput("{} is not a whole number; a pile holds whole stones", in_quotes(text));
        digits.pop_back();
    }
    // Twenty zeros already overflow, so more need not be written out.
    digits.append(as_index(std::min<std::int64_t>(numeral->exponent, 20)), '0');
    if (const auto value = from_digits(digits, numeral->base)) return *value;
    throw BadInput("{} is too large; a pile holds at most {} stones", in_quotes(text),
                   std::numeric_limits<Count>::max());
}

bool is_numeral(std::string_view text) { return scan(text).has_value(); }

std::optional<std::string_view> doubt_about(std::string_view text) {
    const auto point = text.find('.');
    if (point == npos) return std::nullopt;
    if (point <= 3 && text.substr(point) == ".000" && !text.starts_with('0'))
        return "if the point groups thousands, leave it out";
    // A spreadsheet saves a long number as six significant digits.
    if (text.find("E+") == point + 6) return "a spreadsheet may have rounded it";
    return std::nullopt;
}

}  // namespace nimstep::input
