#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "app/gl/atlas.hpp"

namespace nimstep::ui {

class Lettering;

/// Its type is a pointer in some versions of Dear ImGui, and a number in others.
inline ImTextureID im_texture(GLuint texture) {
    return (ImTextureID)(static_cast<std::intptr_t>(texture));
}

struct ControlFont {
    Lettering* lettering = nullptr;
    text::Face face = text::Face::sans;
    float height = 0;          ///< Of a line, in pixels.
    ImFont* typing = nullptr;  ///< The same with only ASCII, for Dear ImGui's fields.

    float size() const;
    const text::ShapedLine& shape(std::string_view line) const;
};

/// Draws the controls' text as the stage's is drawn, since Dear ImGui can neither shape it nor find
/// another font. The fonts and the current OpenGL context must outlive it.
class Lettering {
public:
    explicit Lettering(const text::Fonts& fonts);

    const text::Fonts& fonts() const { return atlas_.fonts(); }

    /// Makes room for whatever the last frame had no room for.
    void begin_frame();

    /// Into Dear ImGui's current window, from the top left of the line.
    void draw(const ControlFont& font, Point corner, ImU32 color, std::string_view line);

    /// The same, with a colour for each character.
    void draw(const ControlFont& font, Point corner,
              const std::function<ImU32(std::size_t)>& color_of, std::string_view line);

    /// The result holds until the next frame.
    const std::vector<std::string>& wrapped(const ControlFont& font, std::string_view text,
                                            float width);

private:
    gl::Atlas atlas_;
    bool just_cleared_ = false;
    std::map<std::tuple<std::string, text::Face, float>, std::vector<std::string>> paragraphs_;
};

}  // namespace nimstep::ui
