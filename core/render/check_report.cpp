#include "core/render/check_report.hpp"

#include <nlohmann/json.hpp>

#include "core/base/unicode.hpp"
#include "core/base/wording.hpp"
#include "core/render/json.hpp"

namespace nimstep::render {

using namespace checking;

namespace {

/// The first few lines of what a program printed, made harmless to a terminal.
std::string excerpt(std::string_view label, std::string_view printed) {
    constexpr std::size_t most_lines = 12;
    constexpr std::size_t longest_line = 160;
    std::vector<std::string_view> lines =
        split(printed.substr(0, printed.find_last_not_of("\r\n") + 1), '\n');
    if (printed.empty()) return {};
    lines.resize(std::min(lines.size(), most_lines));
    std::string text;
    for (const std::string_view line : lines)
        text += fmt::format("  {:<10}{}\n", text.empty() ? label : "",
                            printable(line.substr(0, longest_line)));
    return text;
}

std::string limits_text(const Positions& positions) {
    const Limits& limits = positions.limits();
    if (positions.lesson().takes == lessons::Takes::nodes) return "on this graph";
    return fmt::format(
        "with up to {} from {} to {}", counted(limits.most_piles, "number"), limits.least_size,
        limits.largest_size == ~Count{0} ? "2^64 − 1" : std::to_string(limits.largest_size));
}

}  // namespace

std::string report_text(const Report& report, const Positions& positions, std::string_view opening,
                        Colouring colouring) {
    constexpr Count large = 1'000'000;
    if (!report.failing)
        return fmt::format("Passed: right on all {} positions, {}.\n", report.passed,
                           limits_text(positions));
    const auto& [game, run, fault] = *report.failing;
    std::string text = fmt::format("Failed, after {} that passed. The smallest found:\n\n",
                                   counted(report.passed, "position"));
    text += excerpt("input", input_for(*game)) + excerpt("output", run.output) +
            excerpt("errors", run.complaints);
    text +=
        fmt::format("\n{}\n{}", fault.what, solution_text(positions.lesson(), *game, colouring));
    if (game->piles().tallest() > large || fault.kind == Fault::Kind::hang)
        text +=
            "If your problem's positions are smaller, say so with --max-size and --max-piles.\n";
    return text + fmt::format("\nTo see why:\n  {}\n", opening);
}

std::string report_json(const Report& report, const Positions& positions,
                        std::string_view opening) {
    using Json = nlohmann::ordered_json;
    constexpr std::size_t longest_output = 1000;
    Json object{{"lesson", positions.lesson().name},
                {"passed", !report.failing},
                {"checked", report.passed}};
    if (report.failing) {
        const auto& [game, run, fault] = *report.failing;
        std::string solution;
        write_solution_json([&](std::string_view piece) { solution += piece; }, positions.lesson(),
                            *game);
        object.update({{"position", game->piles().position()},
                       {"fault", fault_names[fault.kind]},
                       {"message", fault.what},
                       {"output", run.output.substr(0, longest_output)},
                       {"solution", Json::parse(solution)},
                       {"open", opening}});
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace nimstep::render
