#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "app/ui/dialogs/dialog.hpp"

namespace nimstep::ui {

/// One choice among a few, or else a line to type.
struct FormRow {
    std::string_view label;
    std::vector<std::string> choices;
    std::size_t* chosen = nullptr;
    TextField* field = nullptr;
};

/// A dialog of rows. Up and Down move between them, and Left and Right choose.
class Form {
public:
    Verdict show(const Style& style, DialogFrame frame, const std::vector<FormRow>& rows);

private:
    void use_keys(const std::vector<FormRow>& rows);

    std::size_t row_ = 0;
};

}  // namespace nimstep::ui
