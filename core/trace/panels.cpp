#include "core/trace/panels.hpp"

template struct nimstep::CompiledOnce<nimstep::trace::Panel::variant>;
