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

namespace legend {
constexpr Mark stone{"●", "is a stone"};
constexpr Mark leaving{"×", "is a stone that is being taken"};
constexpr Mark needed{"○", "is a stone that would have to be added"};
constexpr Mark unknown{"?", "is not worked out yet"};
constexpr Mark exclusive_or{"^", "is XOR"};
constexpr Mark mex{"mex{", "… } is the least value that is not in the braces"};
constexpr Mark move{"→", "leads to what one move can leave"};
}  // namespace legend

Caption caption_of(const CardPanel&) { return {"A card"}; }

Caption caption_of(const ListPanel&) { return {"A list"}; }

Caption caption_of(const CodePanel&) {
    return {"The code", {{"▶", "marks the line that has just run"}, legend::exclusive_or}};
}

Caption caption_of(const PilesPanel&) {
    return {"The piles, each with its size",
            {legend::stone, legend::leaving, legend::needed, {"←", "marks the pile in hand"}}};
}

Caption caption_of(const BitsPanel&) {
    return {
        "The numbers in binary, under what each column is worth",
        {legend::unknown, {"─", "rules off the XOR of the rows above it"}, legend::exclusive_or}};
}

Caption caption_of(const PlotPanel&) { return {"A plot, as its values from left to right"}; }

Caption caption_of(const GraphPanel&) {
    return {"A graph, a level a line", {{"(", "and ) hold one position"}, legend::move}};
}

Caption caption_of(const BundlesPanel&) {
    return {"The piles in bundles, with a column for each size",
            {legend::stone,
             legend::leaving,
             legend::needed,
             {"(", "and ) hold a tied bundle"},
             {"·", "means no bundle of that size"},
             legend::unknown}};
}

Caption caption_of(const BoardPanel&) {
    return {"The chalkboard",
            {{"#", "comes before a number's place"}, {">", "marks the number in hand"}}};
}

Caption caption_of(const TrackPanel&) {
    return {"The board, with what is on each place under its number",
            {{"●", "is a coin"}, {" H", "is a head, and T a tail"}, {"→", "is the move"}}};
}

Caption caption_of(const GridPanel&) {
    return {"The board, with pile 0 across and pile 1 up",
            {{"Q", "is the queen"}, {"●", "is a lost square"}, {"×", "is a won square"}}};
}

Caption caption_of(const TensPanel&) {
    return {"Stones in tens and ones", {legend::stone, {"(", "and ) hold a bundle of ten"}}};
}
Caption caption_of(const WorkPanel&) { return {"A table to fill in", {{"_", "is an empty cell"}}}; }
Caption caption_of(const TrophyPanel&) { return {"A cup"}; }
Caption caption_of(const TablePanel&) { return {"A table", {legend::exclusive_or}}; }

Caption caption_of(const FormulaPanel&) { return {"A formula", {legend::exclusive_or}}; }

Caption caption_of(const OptionsPanel&) {
    return {"The options of one game", {legend::move, legend::mex}};
}

Caption caption_of(const ValuesPanel&) {
    return {"Each pile's size, and its entry under it",
            {{" .", "is an entry not yet filled in"},
             legend::move,
             legend::mex,
             legend::unknown,
             legend::exclusive_or}};
}

Caption caption_of(const GamesPanel&) {
    return {"The games, each with its rule and size",
            {legend::stone,
             legend::leaving,
             {"→", "leads to the value that is wanted"},
             legend::exclusive_or}};
}

/// The whole listing, where a terminal gets only the current line.
Lines listing_lines(const CodePanel& panel, const Step& step, const scene::View& view) {
    if (view.hides(scene::StagePart::listing)) return {};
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
        const auto [title, marks] =
            std::visit([](const auto& kind) { return caption_of(kind); }, panel);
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
