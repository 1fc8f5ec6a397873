#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/theme.hpp"
#include "core/trace/step.hpp"

// What a page sets as real text, beside its picture.
namespace nimstep::render {

/// By the names that page.css gives them.
nlohmann::json colours_json(const scene::Theme& theme);

/// The class that page.css has for a role.
std::string_view class_of(trace::Role role);

/// Each span, as its words and its class.
nlohmann::json prose_json(const trace::Prose& prose);

/// "ltr" or "rtl", as the stage would set the words.
std::string_view direction_of(std::string_view words);

/// Those of its card, if it has one.
std::vector<std::string> points_of(const trace::Step& step);

}  // namespace nimstep::render
