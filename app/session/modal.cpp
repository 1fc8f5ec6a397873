#include "app/session/modal.hpp"

template struct nimstep::CompiledOnce<nimstep::session::Modal::variant>;
