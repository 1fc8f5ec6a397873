#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/render/json.hpp"
#include "core/render/text/text.hpp"

namespace nimstep::cli {

void run_list(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("list takes no lesson or position; leave out {}",
                       in_quotes(request.words[0]));
    }
    platform::print(request.json ? render::lessons_json(lessons::catalog())
                                 : render::lessons_text(lessons::catalog()));
}

}  // namespace nimstep::cli
