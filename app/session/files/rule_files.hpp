#pragma once

#include "app/session/common/notices.hpp"
#include "app/session/common/typed_rule.hpp"
#include "app/session/modal.hpp"

namespace nimstep::session {

/// Asks where to save it, for `nimstep check` or another day. The notices must outlive the query.
FileQuery rule_file_query(const games::Rule& rule, Notices& notices);

}  // namespace nimstep::session
