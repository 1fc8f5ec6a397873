// Run by the build: write_manuals VERSION. It writes to the working directory.

#include <exception>

#include "app/platform/console.hpp"
#include "app/platform/files.hpp"
#include "packaging/manuals.hpp"

using namespace nimstep::platform;

int main(int argc, char** argv) {
    using namespace nimstep;
    if (argc != 2) return 2;
    try {
        write_file("nimstep.1", cli::man_page(argv[1]), Existing::replace);
        write_file("keys.md", cli::key_table(), Existing::replace);
        write_file("nimstep.bash", cli::bash_completion(), Existing::replace);
        write_file("_nimstep", cli::zsh_completion(), Existing::replace);
        write_file("nimstep.fish", cli::fish_completion(), Existing::replace);
    } catch (const std::exception& error) {
        tell(error.what());
        return 1;
    }
}
