#include "app/session/files/rule_files.hpp"

#include "app/platform/files.hpp"
#include "core/games/graph/graph_text.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::session {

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
