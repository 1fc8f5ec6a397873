#include "core/playback/command.hpp"

template struct nimstep::CompiledOnce<nimstep::playback::Command::variant>;
