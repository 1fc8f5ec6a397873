// A picture for someone who cannot see it: each panel with a title, and a key to its marks.

#include "core/base/overloaded.hpp"
#include "core/render/text/panel_text.hpp"
#include "core/render/text/text.hpp"

namespace nimstep::render {

using namespace trace;

namespace {

struct Mark {
    std::string_view sign;
    std::string_view meaning;
};

struct Caption {
    std::string_view title;
    std::vector<Mark> marks;
};

Caption caption_of(const Panel& panel) {
    constexpr Mark stone{"●", "is a stone"};
    constexpr Mark leaving{"×", "is a stone that is being taken"};
    constexpr Mark needed{"○", "is a stone that would have to be added"};
    constexpr Mark unknown{"?", "is not worked out yet"};
    constexpr Mark exclusive_or{"^", "is XOR"};
    constexpr Mark mex{"mex{", "… } is the least value that is not in the braces"};
    constexpr Mark move{"→", "leads to what one move can leave"};
    return std::visit(
        Overloaded{
            [](const CardPanel&) { return Caption{"A card"}; },
            [](const ListPanel&) { return Caption{"A list"}; },
            [&](const CodePanel&) {
                return Caption{"The code",
                               {{"▶", "marks the line that has just run"}, exclusive_or}};
            },
            [&](const PilesPanel&) {
                return Caption{"The piles, each with its size",
                               {stone, leaving, needed, {"←", "marks the pile in hand"}}};
            },
            [&](const BitsPanel&) {
                return Caption{
                    "The numbers in binary, under what each column is worth",
                    {unknown, {"─", "rules off the XOR of the rows above it"}, exclusive_or}};
            },
            [](const PlotPanel&) { return Caption{"A plot, as its values from left to right"}; },
            [&](const GraphPanel&) {
                return Caption{"A graph, a level a line", {{"(", "and ) hold one position"}, move}};
            },
            [&](const BundlesPanel&) {
                return Caption{"The piles in bundles, with a column for each size",
                               {stone,
                                leaving,
                                needed,
                                {"(", "and ) hold a tied bundle"},
                                {"·", "means no bundle of that size"},
                                unknown}};
            },
            [](const BoardPanel&) {
                return Caption{
                    "The chalkboard",
                    {{"#", "comes before a number's place"}, {">", "marks the number in hand"}}};
            },
            [&](const TablePanel&) {
                return Caption{"A table", {exclusive_or}};
            },
            [&](const FormulaPanel&) {
                return Caption{"A formula", {exclusive_or}};
            },
            [&](const OptionsPanel&) {
                return Caption{"The options of one game", {move, mex}};
            },
            [&](const ValuesPanel&) {
                return Caption{
                    "Each pile's size, and its entry under it",
                    {{" .", "is an entry not yet filled in"}, move, mex, unknown, exclusive_or}};
            },
            [&](const GamesPanel&) {
                return Caption{
                    "The games, each with its rule and size",
                    {stone, leaving, {"→", "leads to the value that is wanted"}, exclusive_or}};
            }},
        panel);
}

/// The whole listing, where a terminal gets only the current line.
Lines listing_lines(const CodePanel& panel, const Step& step, const scene::View& view) {
    if (view.hide_listing) return {};
    Lines lines;
    const std::optional<std::size_t> current = step.line_number(view.language);
    for (const CodeLine& line : panel.listings->in(view.language).lines()) {
        const std::size_t number = lines.size() + 1;
        lines.push_back(
            {{fmt::format("{} {:>2}  {}", number == current ? "▶" : " ", number, line.text)}});
    }
    lines.push_back(code_state(panel, view.language));
    return lines;
}

}  // namespace

std::string picture_in_words(const Step& step, const scene::View& view) {
    std::string text;
    for (const Panel& panel : step.panels) {
        const Lines lines = std::visit(
            Overloaded{[&](const CodePanel& code) { return listing_lines(code, step, view); },
                       [&](const auto& other) { return panel_lines(other, step, view); }},
            panel);
        if (lines.empty()) continue;
        std::string body;
        for (const Prose& line : lines) body += painted(line, Colouring::none);
        const auto [title, marks] = caption_of(panel);
        text += fmt::format("{}{}:\n{}", text.empty() ? "" : "\n", title, body);
        for (const auto& [sign, meaning] : marks) {
            if (body.find(sign) != std::string::npos)
                text += fmt::format("Here {} {}.\n", sign.substr(sign.starts_with(' ') ? 1 : 0),
                                    meaning);
        }
    }
    return text;
}

}  // namespace nimstep::render
