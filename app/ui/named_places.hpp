#pragma once

#include <filesystem>
#include <string>

#include "app/gl/renderer.hpp"
#include "core/scene/scene.hpp"

namespace nimstep::ui {

/// Tells a program that drives the window, such as a test, where each control and each item of the
/// stage is. Its file has a line for each: x, y, width and height in pixels, and then the name.
class NamedPlaces {
public:
    /// With no file it does nothing. ImGui's context must outlive it.
    explicit NamedPlaces(std::filesystem::path file);
    ~NamedPlaces();
    NamedPlaces(const NamedPlaces&) = delete;
    NamedPlaces& operator=(const NamedPlaces&) = delete;

    /// Call it for a control, as it is laid out.
    static void note(std::string_view name, const Rect& place);

    void begin_frame() { lines_.clear(); }

    /// Writes the controls of the last frame and these items, if anything has moved.
    void publish(const scene::Scene& picture, const gl::Viewport& stage);

private:
    std::filesystem::path file_;
    std::string lines_;
    std::string published_;
};

}  // namespace nimstep::ui
