#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "core/deck/open_lesson.hpp"
#include "core/deck/settings.hpp"
#include "core/deck/sound.hpp"
#include "core/games/grundy/rule_text.hpp"
#include "core/storage/toml_table.hpp"

// The groups of keys that decks, events and settings share. Each writer gives whole lines.
namespace nimstep::storage {

/// Call it first, since a newer format may have keys that this version has never heard of.
int check_format(const TomlTable& top, int newest);

using ThemeReader = std::function<scene::ThemeChoice(const std::string& file)>;

/// theme, lang, hide, only, move and hold. A theme's file is named only at the head of a deck, so
/// the writer leaves it out.
deck::Settings read_settings(const TomlTable& table, const ThemeReader& own_theme = {});
std::string settings_keys(const deck::Settings& settings);

/// All that is said of a clip, but for its file.
inline constexpr std::array<std::string_view, 4> clip_key_names{"audio-part", "audio-gain",
                                                                "audio-steps", "audio-turns"};
deck::VoiceClip read_clip(const TomlTable& table, std::string file);
std::string clip_keys(const deck::VoiceClip& clip);

/// lesson, position and rule. A lesson that needs a rule and has none looks for it in `outer`.
deck::OpenLesson read_open_lesson(const TomlTable& table, const TomlTable& outer,
                                  const games::TableMaker& tables,
                                  const games::ReadText& files = {});
std::string lesson_keys(const deck::OpenLesson& opened);

std::string text_key(std::string_view key, std::string_view text);

/// Nothing for an empty list.
std::string list_key(std::string_view key, std::vector<std::string> texts);

/// A TOML integer, or text where it is too large for one.
std::string count_key(std::string_view key, Count count);

Count count_between(const TomlTable& table, std::string_view key, Count least, Count most);

/// In percent.
int read_speed(const TomlTable& table, std::string_view key);

bool read_flag(std::string_view text);

}  // namespace nimstep::storage
