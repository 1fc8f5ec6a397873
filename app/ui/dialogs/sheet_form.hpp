#pragma once

#include <random>
#include <vector>

#include "app/session/modal.hpp"
#include "app/ui/dialogs/dialog.hpp"

namespace nimstep::ui {

/// Asks for a sheet's title and numbers, and remembers them.
class SheetForm {
public:
    void begin(const session::modal::Sheet& about);

    /// It is accepted only once the answers make a sheet.
    Verdict show(const Style& style, const text::Fonts& fonts);

    /// Throws BadInput, naming the row, if they do not.
    practice::Sheet sheet() const;

    std::vector<std::string> exercises() const;

private:
    std::vector<FormRow> rows();

    Form form_;
    TextField title_;
    std::vector<TextField> numbers_{practice::own_drills().size()};
    std::size_t drawn_ = 0;
    std::size_t topic_ = 0;
    std::size_t paper_ = 0;
    std::uint64_t seed_ = 0;
};

}  // namespace nimstep::ui
