#include "app/cli/choices.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/meter.hpp"
#include "app/platform/console.hpp"
#include "core/base/error.hpp"
#include "core/base/wording.hpp"
#include "core/input/number.hpp"
#include "core/render/json.hpp"
#include "core/render/text/grundy_text.hpp"

namespace nimstep::cli {

using namespace platform;

namespace {

constexpr Count longest_list = 10'000'000;

Count chosen_last_pile(const Request& request) {
    const auto upto = read_option("--upto", request.upto, input::parse_count);
    if (!upto) throw BadInput("values needs the last pile to list; add --upto 100");
    if (*upto > longest_list) {
        throw BadInput(
            "--upto: values lists piles up to {}; for one larger pile, use nimstep solve grundy",
            longest_list);
    }
    return *upto;
}

games::GrundyTable chosen_table(const Request& request, Count upto) {
    const std::vector<games::Rule> rules = chosen_rules(request);
    if (rules.size() != 1) throw BadInput("values needs one rule, such as --rule subtract:1,3,4");
    return {rules.front(), upto, Meter("Working out values").progress()};
}

}  // namespace

void run_values(const Request& request) {
    if (!request.words.empty()) {
        throw BadInput("values takes --rule RULE and --upto N; leave out {}",
                       in_quotes(request.words[0]));
    }
    const Count upto = chosen_last_pile(request);
    const games::GrundyTable table = chosen_table(request, upto);
    if (request.json) {
        render::write_values_json(print, table, upto);
    } else {
        render::write_values_text(print, table, upto);
    }
}

}  // namespace nimstep::cli
