#include "core/storage/user_data.hpp"

#include <utility>

#include "core/base/unicode.hpp"
#include "core/input/number.hpp"
#include "core/storage/deck_keys.hpp"

namespace nimstep::storage {

UserSettings read_user_settings(std::string_view text, std::string file_name) {
    const TomlTable top = TomlTable::parse(text, std::move(file_name));
    check_format(top, user_settings_format);
    top.allow({"format", "theme", "lang", "speed", "reduced_motion", "window", "recent_decks"});
    const scene::View view = read_settings(top).over(scene::View{});
    return {.theme = view.theme.base,
            .language = view.language,
            .speed_percent = top.has("speed") ? read_speed(top, "speed") : 100,
            .reduced_motion = top.read("reduced_motion", read_flag).value_or(false),
            .window = top.read("window", deck::read_size),
            .recent_decks = top.texts("recent_decks")};
}

std::string user_settings_text(const UserSettings& preferences) {
    std::string text = count_key("format", user_settings_format) +
                       settings_keys({preferences.theme, preferences.language}) +
                       fmt::format("speed = {}\nreduced_motion = {}\n", preferences.speed_percent,
                                   preferences.reduced_motion);
    if (const auto& size = preferences.window)
        text += text_key("window", fmt::format("{}x{}", size->width, size->height));
    return text + list_key("recent_decks", preferences.recent_decks);
}

practice::Record read_record(std::string_view text, std::string file_name) {
    const TomlTable top = TomlTable::parse(text, std::move(file_name));
    check_format(top, record_format);
    top.allow({"format", "drill"});
    practice::Record record;
    for (const TomlTable& drill : top.tables("drill")) {
        drill.allow({"id", "asked", "right", "streak"});
        practice::Tally tally{.asked = drill.require("asked", input::parse_count)};
        tally.right = count_between(drill, "right", 0, tally.asked);
        tally.streak = count_between(drill, "streak", 0, tally.right);
        const std::string id = drill.require("id", [](const std::string& name) { return name; });
        if (!record.emplace(id, tally).second)
            drill.fail("id", fmt::format("{} is listed twice", in_quotes(id)));
    }
    return record;
}

std::string record_text(const practice::Record& record) {
    std::string text = count_key("format", record_format);
    for (const auto& [id, tally] : record) {
        text += "\n[[drill]]\n" + text_key("id", id) + count_key("asked", tally.asked) +
                count_key("right", tally.right) + count_key("streak", tally.streak);
    }
    return text;
}

DeckOrigin read_origin(std::string_view text, std::string file_name) {
    const TomlTable top = TomlTable::parse(text, std::move(file_name));
    check_format(top, origin_format);
    top.allow({"format", "file", "stamp", "folder"});
    return {top.text("file").value_or(""), top.text("stamp").value_or(""),
            top.text("folder").value_or("")};
}

std::string origin_text(const DeckOrigin& origin) {
    // TOML has no way to write a name that is not UTF-8.
    const auto key = [](std::string_view name, const std::string& text) {
        return is_utf8(text) ? text_key(name, text) : "";
    };
    return count_key("format", origin_format) + key("file", origin.file) +
           key("stamp", origin.stamp) + key("folder", origin.folder);
}

}  // namespace nimstep::storage
