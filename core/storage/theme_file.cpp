#include "core/storage/theme_file.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "core/storage/deck_keys.hpp"
#include "core/text/fonts.hpp"

namespace nimstep::storage {
using scene::Color, scene::Theme;
namespace {

struct ColorKey {
    std::string_view name;
    Color Theme::*member;
    bool writes = false;  ///< Words are set in it.
};

constexpr auto color_keys = std::to_array<ColorKey>({
    {"ground", &Theme::ground},
    {"panel", &Theme::panel},
    {"edge", &Theme::edge},
    {"ink", &Theme::ink, true},
    {"muted", &Theme::muted, true},
    {"even", &Theme::even, true},
    {"odd", &Theme::odd, true},
    {"focus", &Theme::focus, true},
    {"value", &Theme::literal, true},
    {"stone", &Theme::stone},
    {"lit-stone", &Theme::lit_stone},
});

constexpr Names<text::Face, 4> face_keys{"typeface", {"sans", "sans-bold", "mono", "mono-bold"}};

/// What WCAG 2 asks of large text.
constexpr float least_contrast = 3;

Color read_color(std::string_view text) {
    std::string digits;
    for (const char digit : text.substr(text.empty() ? 0 : 1))
        digits.append(text.size() == 4 ? 2 : 1, digit);
    std::uint32_t rgb = 0;
    const char* const end = digits.data() + digits.size();
    if (!text.starts_with('#') || digits.size() != 6 ||
        std::from_chars(digits.data(), end, rgb, 16).ptr != end)
        throw BadInput("{} is no colour; write one as in \"#1a202b\"", in_quotes(text));
    return Color::hex(rgb);
}

float contrast_of(Color a, Color b) {
    const auto linear = [](float c) {
        return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
    };
    const auto lightness = [&](Color c) {
        return 0.05F + 0.2126F * linear(c.r) + 0.7152F * linear(c.g) + 0.0722F * linear(c.b);
    };
    return std::max(lightness(a), lightness(b)) / std::min(lightness(a), lightness(b));
}

void check_legible(const TomlTable& table, const Theme& colors) {
    for (const ColorKey& ink : color_keys) {
        for (const ColorKey& behind : std::span(color_keys).first(2)) {
            const float contrast = contrast_of(colors.*ink.member, colors.*behind.member);
            if (!ink.writes || contrast >= least_contrast) continue;
            table.fail(
                table.has(ink.name) ? ink.name : behind.name,
                fmt::format(
                    "words in {} could not be read on {}: their contrast is {:.1f}, and must "
                    "be {} or more; change either, or the base",
                    in_quotes(ink.name), in_quotes(behind.name), std::floor(contrast * 10) / 10,
                    least_contrast));
        }
    }
}

void check_face(const text::OwnFaces& faces, text::Face face) {
    text::Fonts fonts;
    fonts.use_own_faces(faces);
    const bool is_mono = face == text::Face::mono || face == text::Face::mono_bold;
    if (is_mono && std::abs(fonts.width(face, 1, "iiii") - fonts.width(face, 1, "MMMM")) > 0.01F)
        throw BadInput(
            "this typeface's letters differ in width, so code and bits would not line up");
}

/// A bold face that is not named is the plain one's bold, where that has weights.
text::OwnFaces read_faces(const TomlTable& table, const std::filesystem::path& folder,
                          const FileReader& read) {
    text::OwnFaces faces;
    for (const text::Face face : face_keys.values()) {
        const auto index = static_cast<std::size_t>(face);
        if (index % 2 == 1) faces.at(index) = faces.at(index - 1);
        table.read(face_keys[face], [&](const std::string& name) {
            faces.at(index) = {std::make_shared<const std::string>(read(folder / name))};
            check_face(faces, face);
            return true;
        });
    }
    return faces;
}

}  // namespace

scene::ThemeChoice read_theme(const std::filesystem::path& folder, const std::string& name,
                              const FileReader& read) {
    const std::filesystem::path path = folder / name;
    const TomlTable table = TomlTable::parse(read(path), path.string());
    if (table.keys().empty())
        table.fail("base", "this theme is empty; give it a colour, as in ground = \"#1a202b\"");
    if (table.has("scene")) table.fail("scene", "this is a deck, and not a theme");
    if (table.has("format")) check_format(table, theme_format);
    std::vector<std::string_view> keys{"format", "base"};
    for (const ColorKey& key : color_keys) keys.push_back(key.name);
    keys.insert(keys.end(), face_keys.names.begin(), face_keys.names.end());
    table.allow(keys);

    const scene::ThemeName base =
        table.read("base", [](std::string_view text) { return scene::theme_names.parse(text); })
            .value_or(scene::ThemeName::dark);
    Theme colors = scene::theme(base);
    for (const ColorKey& key : color_keys)
        colors.*key.member = table.read(key.name, read_color).value_or(colors.*key.member);
    check_legible(table, colors);
    return {base, std::make_shared<const scene::OwnTheme>(
                      scene::OwnTheme{name, colors, read_faces(table, path.parent_path(), read)})};
}

}  // namespace nimstep::storage
