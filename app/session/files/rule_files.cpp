#include "app/session/files/rule_files.hpp"

#include "app/platform/files.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::session {

std::optional<games::Rule> own_rule(const deck::OpenLesson& opened) {
    for (const games::Rule& rule : opened.game()->rules()) {
        if (rule.script || rule.graph) return rule;
    }
    return std::nullopt;
}

bool has_made_its_rule(const deck::OpenLesson& opened) {
    const std::optional<games::Rule> rule = own_rule(opened);
    return rule && *rule != opened.lesson().default_rules(1).front();
}

FileQuery rule_file_query(const games::Rule& rule, Notices& notices) {
    const auto write = [rule, &notices](const std::filesystem::path& path) {
        platform::write_file(
            path,
            rule.script ? rule.script->source() : graph_text(*rule.graph, " -> ", "\n") + "\n",
            platform::Existing::replace);
        notices.post_for_a_while({.lines = {"Saved as " + path.string(),
                                            fmt::format("On the command line, that is {}{}",
                                                        rule.script ? "--rule file:" : "--graph ",
                                                        path.filename().string())}});
    };
    return {.request = {.title = rule.script ? "Save the rule" : "Save the graph",
                        .verb = "Save",
                        .name = rule.script ? "rule.lua" : "graph.txt",
                        .extension = rule.script ? ".lua" : ".txt"},
            .use = write};
}

}  // namespace nimstep::session
