#pragma once

#include <vector>

#include "app/ui/dialogs/dialog.hpp"
#include "core/deck/settings.hpp"

namespace nimstep::ui {

/// The rows of the export form that say what is in the picture.
class LookRows {
public:
    LookRows();

    void add_to(std::vector<FormRow>& rows);

    /// The same, as when it was made.
    void reset() { *this = {}; }
    void hide(scene::StagePart part);

    /// What is ticked is left out, beside whatever a slide leaves out already.
    scene::StageParts hidden() const;
    scene::StageParts only() const;

private:
    // Each has the one that the keys are on, and what is ticked.
    std::size_t at_hidden_ = 0;
    std::vector<bool> hidden_;
    std::size_t at_only_ = 0;
    std::vector<bool> only_;
};

}  // namespace nimstep::ui
