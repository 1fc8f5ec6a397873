#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "core/storage/user_data.hpp"

namespace nimstep::test {
using namespace practice;
using namespace scene;
using namespace storage;
using namespace trace;

namespace {

std::string stored(const std::string& name) {
    std::ifstream file(NIMSTEP_STORED "/1/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

TEST_CASE("settings of format 1 open whole") {
    const UserSettings kept = read_user_settings(stored("settings.toml"), "settings.toml");
    CHECK(kept.theme == ThemeName::contrast);
    CHECK(kept.language == Language::javascript);
    CHECK(kept.speed_percent == 150);
    CHECK(kept.reduced_motion);
    CHECK(kept.window == Size{1400, 900});
    CHECK(kept.recent_decks == std::vector<std::string>{"/talks/café.toml", "/talks/warm-up.toml"});
    CHECK(read_user_settings(user_settings_text(kept), "settings.toml") == kept);
}

TEST_CASE("progress of format 1 opens whole, and its drills are still there") {
    const Record kept = read_record(stored("progress.toml"), "progress.toml");
    CHECK(kept == Record{{"mex", {.asked = 4, .right = 1, .streak = 0}},
                         {"nim-sum", {.asked = 9, .right = 7, .streak = 3}}});
    for (const auto& entry : kept)
        CHECK(std::ranges::count(drills(), entry.first, &Drill::id) == 1);
}

}  // namespace nimstep::test
