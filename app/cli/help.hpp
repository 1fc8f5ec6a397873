#pragma once

#include <string>

#include "app/cli/commands.hpp"
#include "app/cli/options.hpp"

namespace nimstep::cli {

inline constexpr std::string_view about_operands =
    "LESSON is nim unless named. POSITION is the size of each pile, such as 3 4 5 or\n"
    "'[3, 4, 5]'; without one, the lesson uses its own example.\n";

inline constexpr std::string_view about_rules =
    "RULE is nim, subtract:1,3,4 (any amounts), octal:0.77 (any code), kayles, dawson,\n"
    "grundy, squares or lasker. The lessons grundy and sum take rules.\n";

/// "-o, --output FILE".
std::string usage_of(const Option& option);

std::string general_help();
std::string help_for(const Subcommand& command);

}  // namespace nimstep::cli
