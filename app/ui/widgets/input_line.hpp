#pragma once

#include <string>

#include "app/ui/widgets/style.hpp"

namespace nimstep::ui {

struct InputLine {
    const char* id = nullptr;
    Rect place;
    const char* hint = "";
    ImGuiInputTextFlags flags = 0;
};

/// Dear ImGui's field of one line, with what it returns, for text in any script.
bool input_line(const Style& style, const ControlFont& font, const InputLine& field,
                std::string& text);

}  // namespace nimstep::ui
