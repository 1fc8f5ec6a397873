#pragma once

#include <string>
#include <vector>

#include "core/practice/sheet.hpp"
#include "core/render/handout.hpp"
#include "core/scene/scene.hpp"

// Pages as scenes, for a PDF library to draw.
namespace nimstep::render {

struct Printout {
    struct Page {
        scene::Scene scene;
        std::string bookmark;  ///< Of a chapter that starts on it.
    };

    std::string title;
    Point size;       ///< Of a page, in points.
    float width = 0;  ///< The same width, in the units of its scenes.
    std::vector<Page> pages;
};

/// A page for each step, and one more for each question that the window would stop to ask.
Printout printed_slides(const Handout& handout, const text::Fonts& fonts,
                        const Progress& progress = {});

/// Throws BadInput if it does not fit, or has a letter that no font has. So do the two below.
void check_sheet_title(const std::string& title, const text::Fonts& fonts);

/// With a line for the name, and columns to work in.
Printout printed_sheet(const practice::Sheet& sheet, const text::Fonts& fonts);

/// The same exercises, with their columns filled and their answers.
Printout printed_key(const practice::Sheet& sheet, const text::Fonts& fonts);

}  // namespace nimstep::render
