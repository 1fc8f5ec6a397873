#include "app/export/video/chapters.hpp"

#include <fmt/format.h>

#include <chrono>
#include <string_view>

namespace nimstep::exporting {
namespace {

std::string escaped(std::string_view text) {
    constexpr std::string_view special = "=;#\\\n\r";
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) result += '\\';
        result += letter == '\0' ? ' ' : letter;
    }
    // ffmpeg joins the next line to one that ends in a backslash, even an escaped one.
    if (result.ends_with('\\')) result += ' ';
    return result;
}

auto milliseconds(Time time) { return std::chrono::round<std::chrono::milliseconds>(time).count(); }

}  // namespace

std::string chapter_metadata(const timeline::Timeline& timeline) {
    std::string text = fmt::format(";FFMETADATA1\ntitle={}\n", escaped(timeline.title));
    for (const timeline::TimedText& chapter : timeline.chapters) {
        text += fmt::format("[CHAPTER]\nTIMEBASE=1/1000\nSTART={}\nEND={}\ntitle={}\n",
                            milliseconds(chapter.start), milliseconds(chapter.end),
                            escaped(chapter.text));
    }
    return text;
}

}  // namespace nimstep::exporting
