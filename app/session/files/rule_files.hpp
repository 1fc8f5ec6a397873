#pragma once

#include "app/session/modal.hpp"
#include "app/session/notices.hpp"

namespace nimstep::session {

/// The user's own script or graph, if the lesson has one.
std::optional<games::Rule> own_rule(const deck::OpenLesson& opened);
/// Whether that is not just the graph of the lesson's example.
bool has_made_its_rule(const deck::OpenLesson& opened);

/// Asks where to save it, for `nimstep check` or another day. The notices must outlive the query.
FileQuery rule_file_query(const games::Rule& rule, Notices& notices);

}  // namespace nimstep::session
