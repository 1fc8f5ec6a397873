#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "core/base/names.hpp"
#include "core/text/glyphs.hpp"
#include "core/trace/prose.hpp"

namespace nimstep::scene {

/// sRGB from 0 to 1, with straight alpha. The default is invisible.
struct Color {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 0;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<float>(rgb >> 16U) / 255, static_cast<float>((rgb >> 8U) & 0xFFU) / 255,
                static_cast<float>(rgb & 0xFFU) / 255, 1};
    }

    constexpr Color faded(float opacity) const { return {r, g, b, a * opacity}; }
    bool operator==(const Color&) const = default;
};

/// The colour `t` of the way from one to the other. An invisible colour lends no hue.
Color mix(Color from, Color to, float t);

struct Theme {
    Color ground;
    Color panel;
    Color edge;  ///< Outlines, and anything else that should hardly be noticed.
    Color ink;
    Color muted;
    Color even;
    Color odd;
    Color focus;
    Color stone;
    Color lit_stone;
    Color literal;  ///< Numbers in a listing, and Grundy values.

    Color of(trace::Role role) const;

    /// A panel washed with the role's colour; text in any role can still be read on it.
    Color wash(trace::Role role) const { return mix(panel, of(role), 0.13F); }
};

enum class ThemeName { dark, light, contrast };

inline constexpr Names<ThemeName, 3> theme_names{"theme", {"dark", "light", "contrast"}};

/// An author's colours and typefaces, over a built-in theme.
struct OwnTheme {
    std::string file;  ///< As a deck or the command line names it.
    Theme colors;
    text::OwnFaces faces;
};

/// A built-in theme, or an author's over one.
struct ThemeChoice {
    // NOLINTNEXTLINE(google-explicit-constructor): a name is a choice.
    ThemeChoice(ThemeName name = ThemeName::dark, std::shared_ptr<const OwnTheme> authors = {})
        : base(name), own(std::move(authors)) {}

    text::OwnFaces faces() const { return own ? own->faces : text::OwnFaces(); }

    ThemeName base;
    std::shared_ptr<const OwnTheme> own;

    bool operator==(const ThemeChoice&) const = default;
};

/// An author's lasts as long as any copy of the choice.
const Theme& theme(const ThemeChoice& choice);

/// What the controls round the stage need beyond a theme's own colours.
struct ControlColors {
    Color bar;
    Color hovered;
    Color selected;
    Color selected_and_hovered;
    Color outline;  ///< Of a button. It is invisible where a button's ground is enough to show it.
};

ControlColors control_colors(const ThemeChoice& choice);

}  // namespace nimstep::scene
