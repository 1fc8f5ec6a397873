#include "core/scene/theme.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

namespace nimstep::test {
using namespace scene;
using namespace trace;

namespace {

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;

Vector times(const Matrix& matrix, const Vector& v) {
    const auto dot = [&](const Vector& row) {
        return row[0] * v[0] + row[1] * v[1] + row[2] * v[2];
    };
    return {dot(matrix[0]), dot(matrix[1]), dot(matrix[2])};
}

Vector linear(Color color) {
    const auto decoded = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    return {decoded(color.r), decoded(color.g), decoded(color.b)};
}

/// Linear sRGB to CIE XYZ, from IEC 61966-2-1.
constexpr Matrix to_xyz{
    {{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};

/// As WCAG 2 defines it.
double contrast(Color a, Color b) {
    const double first = times(to_xyz, linear(a))[1] + 0.05;
    const double second = times(to_xyz, linear(b))[1] + 0.05;
    return std::max(first, second) / std::min(first, second);
}

void check_readable(std::initializer_list<Color> inks, std::initializer_list<Color> grounds) {
    for (const Color& ink : inks) {
        for (const Color& ground : grounds) {
            INFO("ink ", &ink - inks.begin(), " on ground ", &ground - grounds.begin());
            CHECK(contrast(ink, ground) >= 4.5);
        }
    }
}

// Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear RGB.
constexpr Matrix protanopia{{{0.152286, 1.052583, -0.204868},
                             {0.114503, 0.786281, 0.099216},
                             {-0.003882, -0.048116, 1.051998}}};
constexpr Matrix deuteranopia{{{0.367322, 0.860646, -0.227968},
                               {0.280085, 0.672501, 0.047413},
                               {-0.011820, 0.042940, 0.968881}}};
constexpr Matrix tritanopia{{{1.255528, -0.076749, -0.178779},
                             {-0.078411, 0.930809, 0.147602},
                             {0.004733, 0.691367, 0.303900}}};

/// The colour in CIELAB, as this eye sees it.
Vector seen(const Matrix& eye, Color color) {
    Vector rgb = times(eye, linear(color));
    for (double& channel : rgb) channel = std::clamp(channel, 0.0, 1.0);
    const Vector xyz = times(to_xyz, rgb);
    const Vector white = times(to_xyz, {1, 1, 1});
    const auto f = [&](std::size_t axis) {
        const double t = xyz.at(axis) / white.at(axis);
        return t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116;
    };
    return {116 * f(1) - 16, 500 * (f(0) - f(1)), 200 * (f(1) - f(2))};
}

/// CIE76, in which about 2 can just be noticed and black to white is 100.
double difference(const Matrix& eye, Color a, Color b) {
    const Vector first = seen(eye, a);
    const Vector second = seen(eye, b);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

constexpr double plainly_different = 40;

}  // namespace

TEST_CASE("black on white has a contrast of 21, and #767676 is the lightest grey that passes") {
    const Color white = Color::hex(0xffffff);
    CHECK(contrast(Color::hex(0), white) == doctest::Approx(21));
    CHECK(contrast(Color::hex(0x767676), white) > 4.5);
    CHECK(contrast(Color::hex(0x777777), white) < 4.5);
}

TEST_CASE("in every theme, each colour of text has a contrast of 4.5 on the stage's grounds") {
    for (const ThemeName name : theme_names.values()) {
        INFO(theme_names[name]);
        const Theme& t = theme(name);
        check_readable({t.ink, t.muted, t.even, t.odd, t.focus, t.literal},
                       {t.ground, t.panel, t.wash(Role::plain), t.wash(Role::focus),
                        t.wash(Role::odd), t.wash(Role::even)});
    }
}

TEST_CASE("in every theme, the text of the controls has a contrast of 4.5") {
    for (const ThemeName name : theme_names.values()) {
        INFO(theme_names[name]);
        const Theme& t = theme(name);
        const ControlColors controls = control_colors(name);
        check_readable({t.ink, t.muted, t.focus, t.odd}, {controls.bar, controls.hovered});
        check_readable({t.ink}, {controls.selected, controls.selected_and_hovered});
    }
}

TEST_CASE("in the contrast theme, a button's outline has a contrast of 3 with the bar") {
    const ControlColors controls = control_colors(ThemeName::contrast);
    REQUIRE(controls.outline.a == 1);
    CHECK(contrast(controls.outline, controls.bar) >= 3);
}

TEST_CASE("the simulation of deuteranopia confuses red with green") {
    CHECK(difference(deuteranopia, Color::hex(0xd62728), Color::hex(0x2ca02c)) < 10);
}

TEST_CASE("in every theme, odd and even stay distinct to each kind of colour blindness") {
    for (const ThemeName name : theme_names.values()) {
        INFO(theme_names[name]);
        for (const Matrix& eye : {protanopia, deuteranopia, tritanopia})
            CHECK(difference(eye, theme(name).odd, theme(name).even) > plainly_different);
    }
}

}  // namespace nimstep::test
