#pragma once

#include "app/session/modal.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/widgets/scroll_list.hpp"

namespace nimstep::ui {

/// A dialog that lists the cases of a judge's file. One is clicked, stepped to, or typed by number.
class CaseChooser {
public:
    explicit CaseChooser(const session::modal::ChooseCase& cases);

    Verdict show(const Style& style);

    /// Once it has been accepted.
    std::size_t chosen() const { return list_.selected().value(); }

private:
    void draw_case(const Style& style, std::size_t index, Rect row) const;
    void find_typed();

    std::shared_ptr<const input::Cases> cases_;
    ScrollList list_;
    TextField number_;
    std::string warning_;
};

}  // namespace nimstep::ui
