#pragma once

#include <memory>
#include <string>

#include "core/text/fonts.hpp"

namespace nimstep::text {

class Typefaces;

/// The font size at which outlines are given.
inline constexpr int outline_size = 2048;

struct GlyphOutline {
    std::string path;  ///< SVG path data, from the pen with y downwards; empty for a space.
    float advance = 0;
};

/// The shapes of the glyphs that `Fonts` measures and draws. An object is for one thread.
class Outlines {
public:
    /// `fallback` is as for `Fonts::use_fallback`.
    explicit Outlines(std::string fallback = {});
    ~Outlines();
    Outlines(const Outlines&) = delete;
    Outlines& operator=(const Outlines&) = delete;

    GlyphOutline of(Face face, char32_t code_point) const;

private:
    std::unique_ptr<Typefaces> typefaces_;
};

}  // namespace nimstep::text
