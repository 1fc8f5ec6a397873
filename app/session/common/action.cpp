#include "app/session/common/action.hpp"

template struct nimstep::CompiledOnce<nimstep::session::Action::variant>;
