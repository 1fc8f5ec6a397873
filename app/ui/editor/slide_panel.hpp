#pragma once

#include <map>

#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/scroll_list.hpp"

namespace nimstep::ui {

/// What can be chosen for the slide on the stage: its steps, its match, its image or its question.
class SlidePanel {
public:
    static constexpr float width = 296;

    void show(const Bar& in, Rect area);

private:
    void show_steps(const Bar& in, const Rect& area);
    void draw_step(const Bar& in, std::size_t index, Rect row);

    ScrollList steps_;
    std::size_t slide_ = 0;
    float height_ = 0;
    deck::SharedTrace listed_;
    std::map<std::size_t, std::string>
        first_words_;  ///< Of its steps, so none is built every frame.
};

}  // namespace nimstep::ui
