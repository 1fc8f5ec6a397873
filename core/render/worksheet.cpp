#include "core/render/worksheet.hpp"

#include <fmt/ranges.h>

#include "core/render/markup.hpp"

namespace nimstep::render {
using namespace practice;
namespace {

constexpr std::string_view style = R"(
body { font: 12pt/1.5 system-ui, sans-serif; max-width: 44em; margin: 2em auto; padding: 0 1em; }
li { break-inside: avoid; margin-bottom: .6em; }
#exercises > li { margin-bottom: 3em; }
#key { break-before: page; }
pre { border-left: 3px solid #999; padding-left: 1em; overflow-x: auto; }
small { color: #555; }
table { border-collapse: collapse; margin: .5em 0; }
th { padding: 0 .5em; font-weight: normal; }
td { width: 2.4em; height: 1.9em; border: 1px solid #999; }
.result td { border-top: 3px solid #000; }
)";

std::string table_html(const trace::WorkPanel& work) {
    std::string html = fmt::format("<table><tr><th>{}", xml_escaped(work.corner));
    for (const std::string& heading : work.headings) html += "<th>" + xml_escaped(heading);
    for (const trace::WorkRow& row : work.rows) {
        html += fmt::format("<tr{}><th>{}", row.ruled ? R"( class="result")" : "",
                            xml_escaped(row.label));
        for (std::size_t i = 0; i < row.cells.size(); ++i) html += "<td>";
    }
    return html + "</table>";
}

std::string table_markdown(const trace::WorkPanel& work) {
    const auto line = [&](std::string_view first, std::string_view cell) {
        return fmt::format("| {} | {} |\n", first,
                           fmt::join(std::vector(work.headings.size(), cell), " | "));
    };
    std::string text =
        fmt::format("\n| {} | {} |\n", work.corner, fmt::join(work.headings, " | ")) +
        line("--:", ":-:");
    for (const trace::WorkRow& row : work.rows) text += line(row.label, " ");
    return text;
}

}  // namespace

std::string statement(const Exercise& exercise, char before_choice) {
    return (exercise.given.empty() ? "" : exercise.given + " ") +
           question_text(exercise.question, before_choice);
}

std::string show_me_command(const Task& task) {
    std::string command =
        fmt::format("nimstep {} {}", task.drill->shown_by, spelled(task.exercise.position));
    for (const std::string& rule : task.exercise.rules) command += " --rule " + rule;
    return command + " --step " + task.exercise.step;
}

std::string numbered_code(const Exercise& exercise) {
    std::string text;
    int number = 0;
    for (const std::string_view line : split(exercise.code, '\n')) {
        if (!line.empty()) text += fmt::format("{:>2}  {}\n", ++number, line);
    }
    return text;
}

std::string worksheet_markdown(const Sheet& sheet) {
    const std::vector<Task>& tasks = sheet.tasks;
    std::string text = fmt::format("# {}\n", markdown_escaped(sheet.title));
    if (sheet.seed) text += fmt::format("\nSeed {}.\n", *sheet.seed);
    std::string key = "\n## Answer key\n";
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const Exercise& exercise = tasks[i].exercise;
        text += fmt::format("\n**{}.** {}\n", i + 1, markdown_escaped(statement(exercise)));
        if (!exercise.code.empty()) text += fmt::format("\n```\n{}```\n", numbered_code(exercise));
        if (exercise.work) text += table_markdown(*exercise.work);
        key += fmt::format("\n**{}.** {} Show me: `{}`\n", i + 1, markdown_escaped(exercise.answer),
                           show_me_command(tasks[i]));
    }
    text += key + "\n## Problems to try next\n\n";
    for (const Problem& problem : problems_to_try())
        text += fmt::format("- {}, after `nimstep {}`\n", problem.name, problem.lesson);
    return text;
}

std::string worksheet_html(const Sheet& sheet) {
    std::string exercises;
    std::string key;
    for (const Task& task : sheet.tasks) {
        const std::string code = xml_escaped(numbered_code(task.exercise));
        exercises += fmt::format("<li>{}{}{}</li>\n", xml_escaped(statement(task.exercise)),
                                 code.empty() ? "" : "<pre>" + code + "</pre>",
                                 task.exercise.work ? table_html(*task.exercise.work) : "");
        key += fmt::format("<li>{} <small>Show me: <code>{}</code></small></li>\n",
                           xml_escaped(task.exercise.answer), xml_escaped(show_me_command(task)));
    }
    std::string problems;
    for (const Problem& problem : problems_to_try()) {
        problems += fmt::format("<li>{}, after <code>nimstep {}</code></li>\n",
                                xml_escaped(problem.name), problem.lesson);
    }
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
<h1>{}</h1>
<p><small>{}</small></p>
<ol id="exercises">
{}</ol>
<h2 id="key">Answer key</h2>
<ol>
{}</ol>
<h2>Problems to try next</h2>
<ul>
{}</ul>
</html>
)",
                       xml_escaped(sheet.title), style, xml_escaped(sheet.title),
                       sheet.seed ? fmt::format("Seed {}", *sheet.seed) : "", exercises, key,
                       problems);
}

}  // namespace nimstep::render
