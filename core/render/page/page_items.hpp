#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "core/render/page/page_shapes.hpp"
#include "core/scene/motion/transition.hpp"

namespace nimstep::render {

/// The pictures and the motion of a whole handout, with each shape and each track stored once.
/// page/tracks.js is what reads them.
class PageItems {
public:
    /// The fonts must outlive it.
    explicit PageItems(const text::Fonts& fonts) : shapes_(fonts) {}

    /// A list with the number of each item's track.
    nlohmann::json add(const scene::Scene& scene);

    /// For each leg, its length and such a list.
    nlohmann::json add(const scene::Transition& transition);

    /// Those of PageShapes, and:
    /// - `shapes`: its rows.
    /// - `tracks`: each is [group, keyframes…], and a keyframe is [time, eased, shape, opacity]. A
    ///   track that holds still is [group, shape, opacity].
    /// - `groups`: each is [parent, keyframes…], and a keyframe is [time, eased, x, y, x scale,
    ///   y scale, opacity]. The canvas is -1.
    nlohmann::json tables() &&;

private:
    /// Rows that are each stored once.
    struct Table {
        long number_of(nlohmann::json row);

        nlohmann::json rows = nlohmann::json::array();
        std::map<std::string, long> numbers;
    };

    long add(long group, const scene::Keyframes<scene::Item>& keyframes);
    nlohmann::json add(const scene::Leg& leg);

    PageShapes shapes_;
    Table shape_rows_;
    Table tracks_;
    Table groups_;
};

}  // namespace nimstep::render
