#pragma once

#include <string>
#include <vector>

namespace nimstep::trace {

/// A title or a recap, in an author's own words.
struct CardPanel {
    std::string heading;
    std::vector<std::string> points;

    bool operator==(const CardPanel&) const = default;
};

}  // namespace nimstep::trace
