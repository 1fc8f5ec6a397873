#include <new>

#include "app/cli/commands.hpp"
#include "app/platform/console.hpp"

namespace nimstep {
using namespace platform;
namespace {

constexpr int done = 0;
constexpr int failed = 1;
constexpr int bad_input = 2;
constexpr int program_is_wrong = 3;

void run(const cli::Invocation& call) {
    if (call.help) {
        print(call.request.command_named ? cli::help_for(*call.command) : cli::general_help());
    } else if (call.version) {
        print("nimstep " NIMSTEP_VERSION "\n");
    } else {
        call.command->run(call.request);
    }
    flush_output();
}

}  // namespace
}  // namespace nimstep

int main(int argc, char** argv) {
    using namespace nimstep;
    try {
        run(cli::parse_arguments(start_program({argv, argv + argc})));
        return done;
    } catch (const ReaderGone&) {
        return done;
    } catch (const cli::ProgramIsWrong&) {
        return program_is_wrong;
    } catch (const BadInput& error) {
        tell_last(error.what());
        return bad_input;
    } catch (const std::bad_alloc&) {
        tell_last("there is not enough memory");
        return failed;
    } catch (const std::exception& error) {
        tell_last(error.what());
        return failed;
    }
}
