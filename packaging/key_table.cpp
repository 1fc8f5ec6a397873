#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/session/common/key_map.hpp"
#include "packaging/manuals.hpp"

namespace nimstep::cli {

std::string key_table() {
    std::string table = "| For | Key | Does |\n|---|---|---|\n";
    for (const session::KeyGroup& group : session::key_map()) {
        std::string heading = fmt::format("**{}** ", group.title);
        for (const session::Binding& binding : group.bindings) {
            std::vector<std::string> keys;
            for (const session::Shortcut& shortcut : binding.shortcuts) {
                if (shortcut.listed) keys.push_back(fmt::format("`{}`", shortcut.name));
            }
            table += fmt::format("| {}| {} | {} |\n", std::exchange(heading, ""),
                                 fmt::join(keys, ", "), binding.meaning);
        }
    }
    return table;
}

}  // namespace nimstep::cli
