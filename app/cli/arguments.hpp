#pragma once

#include <string>
#include <vector>

#include "app/cli/commands.hpp"
#include "app/cli/request.hpp"

namespace nimstep::cli {

struct Invocation {
    const Subcommand* command = nullptr;
    Request request;
    bool help = false;
    bool version = false;
};

/// Takes the arguments after the program's name. Throws BadInput for a wrong option.
Invocation parse_arguments(const std::vector<std::string>& arguments);

}  // namespace nimstep::cli
