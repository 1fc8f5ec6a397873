#pragma once

#include <cstddef>

#include "app/ui/dialogs/form.hpp"
#include "core/practice/tutor.hpp"

namespace nimstep::ui {

/// Asks for the topic and the level, and says which exercises they give.
class PracticeForm {
public:
    /// It is accepted only if there are some.
    Verdict show(const Style& style);

    practice::Syllabus syllabus() const;

private:
    Form form_;
    std::size_t topic_ = 0;  ///< In both, 0 sets no limit.
    std::size_t level_ = 0;
};

}  // namespace nimstep::ui
