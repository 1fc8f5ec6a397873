#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/practice/tutor.hpp"
#include "core/scene/theme.hpp"

// The files that are kept between runs. Each reader throws BadInput, with the file and the
// line, for one that is damaged or of a newer format.
namespace nimstep::storage {

inline constexpr int user_settings_format = 1;
inline constexpr int record_format = 1;
inline constexpr int origin_format = 1;

struct UserSettings {
    scene::ThemeName theme = scene::ThemeName::dark;
    trace::Language language = trace::Language::python;
    int speed_percent = 100;
    bool reduced_motion = false;
    std::optional<Size> window;
    std::vector<std::string> recent_decks;  ///< The latest first.

    bool operator==(const UserSettings&) const = default;
};

UserSettings read_user_settings(std::string_view text, std::string file_name);
std::string user_settings_text(const UserSettings& preferences);

practice::Record read_record(std::string_view text, std::string file_name);
std::string record_text(const practice::Record& record);

/// Where the recovery copy of a deck belongs.
struct DeckOrigin {
    std::string file;    ///< Empty for a deck that was never saved.
    std::string stamp;   ///< Tells whether that file has changed since.
    std::string folder;  ///< Of the files that the deck names.
};

DeckOrigin read_origin(std::string_view text, std::string file_name);
std::string origin_text(const DeckOrigin& origin);

}  // namespace nimstep::storage
