// Opening the editor of a rule, and a rule's or a graph's file.

#include "app/session/common/typed_rule.hpp"
#include "app/session/files/named_files.hpp"
#include "app/session/session.hpp"
#include "core/base/extension.hpp"
#include "core/games/script/script.hpp"

namespace nimstep::session {

void Session::edit_rule() {
    cancel_opening();
    modal_ = modal::Rule{state().open_lesson()};
}

void Session::open_rule_file(const std::filesystem::path& path) {
    if (std::filesystem::is_other(path))
        return notices_.refuse(path.string() + " is not a plain file");
    if (extension_of(path) != ".lua")
        return load({.lesson = &lessons::lesson_named("graph"), .source = GraphFile{path}});
    notices_.attempt([&] {
        const std::string script = read_text_file(path);
        if (script.size() > games::Script::most_bytes)
            throw BadInput("{} is past the limit of {} KiB for a rule", path.string(),
                           games::Script::most_bytes >> 10U);
        cancel_opening();
        modal_ = modal::Rule{lesson_for(script, state().open_lesson()), script};
    });
}

}  // namespace nimstep::session
