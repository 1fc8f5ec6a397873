#include "core/render/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstddef>

#include "core/base/unicode.hpp"

namespace nimstep::render {
using namespace trace;

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (const char32_t point : code_points(text)) {
        // XML has no way to write these, not even by number.
        const bool forbidden = (point < ' ' && point != '\t' && point != '\n' && point != '\r') ||
                               point == 0xFFFE || point == 0xFFFF;
        switch (point) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: append_utf8(escaped, forbidden ? U'\uFFFD' : point);
        }
    }
    return escaped;
}

std::string markdown_escaped(std::string_view text) {
    constexpr std::string_view special = R"(\`*_[]<>&|~#$)";
    // At the start of a block, "- a", "+ a", "1. a" and "1) a" would each begin a list.
    const std::size_t opener = text.find_first_not_of("0123456789 ");
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool opens_list = i == opener && (c == '-' || c == '+' || c == '.' || c == ')');
        if (opens_list || special.find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return escaped;
}

std::string url_escaped(std::string_view path) {
    std::string escaped;
    for (const char c : path) {
        const auto byte = static_cast<unsigned char>(c);
        const bool plain = std::isalnum(byte) != 0 || c == '/' || c == '.' || c == '-';
        escaped += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
    }
    return escaped;
}

std::string css_colour(scene::Color color) {
    const auto byte = [](float level) { return std::lround(std::clamp(level, 0.0F, 1.0F) * 255); };
    return fmt::format("#{:02x}{:02x}{:02x}", byte(color.r), byte(color.g), byte(color.b));
}

std::string question_text(const Question& question, char before_choice) {
    std::string text = plain_text(question.ask);
    for (std::size_t i = 0; i < question.choices.size(); ++i)
        text += fmt::format("{}({}) {}", before_choice, i + 1, question.choices[i]);
    return text;
}

std::string_view how_to_type(const Question& question) {
    if (!question.clicks.empty()) return question.how_to_click();
    switch (question.form) {
        case AnswerForm::pile: return "Click it in the picture, or type its place";
        case AnswerForm::column: return "Click the column, or type what it is worth";
        case AnswerForm::bits: return "The bits";
        default: return "Your answer";
    }
}

}  // namespace nimstep::render
