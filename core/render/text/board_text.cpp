// A chalkboard, a number a line.

#include "core/render/text/panel_text.hpp"

namespace nimstep::render {

using namespace trace;

Lines panel_lines(const BoardPanel& panel, const Step& /*step*/, const scene::View& /*view*/) {
    const std::size_t last = panel.before + panel.numbers.size();
    const std::size_t place_width = fmt::format_int(last).size();
    const std::size_t width = fmt::format_int(panel.largest).size();
    Lines lines;
    if (!panel.heading.text.empty()) lines.push_back({panel.heading});
    if (panel.before > 0) lines.push_back(say("[dimmed:  … {} more]", panel.before));
    for (const BoardNumber& number : panel.numbers) {
        const char pointer = number.role == Role::focus ? '>' : ' ';
        Prose line = say("[dimmed:{} #{:<{}}  ]", pointer, number.place, place_width);
        line.push_back(number.erased
                           ? Span{"erased", Role::dimmed}
                           : Span{fmt::format("{:>{}}", number.value, width), number.role});
        if (!number.mark.text.empty()) line.push_back({"  " + number.mark.text, number.mark.role});
        lines.push_back(line);
    }
    if (panel.after > 0) lines.push_back(say("[dimmed:  … {} more]", panel.after));
    for (const Span& figure : panel.figures) lines.push_back({figure});
    return lines;
}

}  // namespace nimstep::render
