#include "core/render/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string_view>

namespace nimstep::render {
namespace {

constexpr std::string_view word_joiner = "\u2060";

/// How a format differs from the other.
struct Dialect {
    std::string_view header;
    char decimal_mark;
    std::string (*literal)(std::string_view line);
};

std::string srt_literal(std::string_view line) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        text += line[i];
        const std::string_view rest = line.substr(i + 1);
        // Players know <i>, {\an8}, {y:i}, \N and &amp;.
        const bool opens = std::string_view("<{\\&").find(line[i]) != std::string_view::npos &&
                           !rest.empty() && (line[i] == '<' || rest[0] != ' ');
        if (opens || (line[i] == '-' && rest.starts_with('>'))) text += word_joiner;
    }
    return text;
}

/// Escaping ">" also rules out "-->", which a cue must not hold.
std::string vtt_literal(std::string_view line) {
    std::string text;
    for (const char letter : line) {
        switch (letter) {
            case '&': text += "&amp;"; break;
            case '<': text += "&lt;"; break;
            case '>': text += "&gt;"; break;
            default: text += letter;
        }
    }
    return text;
}

std::string timestamp(Time time, char decimal_mark) {
    const auto ms = std::chrono::round<std::chrono::milliseconds>(time).count();
    return fmt::format("{:02}:{:02}:{:02}{}{:03}", ms / 3'600'000, ms / 60'000 % 60, ms / 1000 % 60,
                       decimal_mark, ms % 1000);
}

std::string lines_of(std::string words, const Dialect& dialect) {
    std::ranges::replace(words, '\r', '\n');
    std::string lines;
    for (const std::string_view line : split(words, '\n')) {
        if (line.find_first_not_of(" \t") != std::string_view::npos)
            lines += dialect.literal(line) + '\n';
    }
    return lines;
}

std::string file_text(std::span<const timeline::TimedText> captions, const Dialect& dialect) {
    std::string text(dialect.header);
    int number = 0;
    for (const timeline::TimedText& caption : captions) {
        const std::string start = timestamp(caption.start, dialect.decimal_mark);
        const std::string end = timestamp(caption.end, dialect.decimal_mark);
        const std::string lines = lines_of(caption.text, dialect);
        // A cue must end after it starts.
        if (lines.empty() || start == end) continue;
        text += fmt::format("{}\n{} --> {}\n{}\n", ++number, start, end, lines);
    }
    return text;
}

}  // namespace

std::string srt_text(std::span<const timeline::TimedText> captions) {
    return file_text(captions, {"", ',', srt_literal});
}

std::string vtt_text(std::span<const timeline::TimedText> captions) {
    return file_text(captions, {"WEBVTT\n\n", '.', vtt_literal});
}

}  // namespace nimstep::render
