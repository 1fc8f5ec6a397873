#include "core/render/page/page_items.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

namespace nimstep::render {

using namespace scene;

using nlohmann::json;

namespace {

/// Times need more places than lengths do.
json keyframe_head(float time, bool eased) {
    return {std::round(double{time} * 1000) / 1000, eased ? 1 : 0};
}

constexpr long on_the_canvas = -1;

}  // namespace

long PageItems::Table::number_of(json row) {
    const auto [entry, is_new] = numbers.try_emplace(row.dump(), static_cast<long>(rows.size()));
    if (is_new) rows.push_back(std::move(row));
    return entry->second;
}

json PageItems::tables() && {
    json all = shapes_.take_tables();
    all["shapes"] = std::move(shape_rows_.rows);
    all["tracks"] = std::move(tracks_.rows);
    all["groups"] = std::move(groups_.rows);
    return all;
}

json PageItems::add(const Scene& scene) {
    json list = json::array();
    for (const Item& item : scene.items) {
        if (has_ink(item.shape)) list.push_back(add(on_the_canvas, {{0, item}}));
    }
    return list;
}

json PageItems::add(const Transition& transition) {
    json legs = json::array();
    for (const Leg& leg : transition.legs) legs.push_back({rounded(leg.length), add(leg)});
    return legs;
}

json PageItems::add(const Leg& leg) {
    std::vector<long> groups{on_the_canvas};
    for (const GroupTrack& group : std::span(leg.groups).subspan(1)) {
        json row = json::array({groups[group.parent]});
        for (const auto& [time, pose, eased] : group.keyframes) {
            json& keyframe = row.emplace_back(keyframe_head(time, eased));
            for (const float number :
                 {pose.origin.x, pose.origin.y, pose.scale.x, pose.scale.y, pose.opacity})
                keyframe.push_back(rounded(number));
        }
        groups.push_back(groups_.number_of(std::move(row)));
    }

    std::vector<const ItemTrack*> drawn;
    for (const ItemTrack& track : leg.items) {
        const auto shows = [](const Keyframe<Item>& frame) { return has_ink(frame.value.shape); };
        if (std::ranges::any_of(track.keyframes, shows)) drawn.push_back(&track);
    }
    std::ranges::stable_sort(drawn, {}, [](const ItemTrack* track) {
        const Item& item = track->keyframes.back().value;
        return std::tie(item.layer, item.key);
    });
    json list = json::array();
    for (const ItemTrack* const track : drawn)
        list.push_back(add(groups[track->group], track->keyframes));
    return list;
}

long PageItems::add(long group, const Keyframes<Item>& keyframes) {
    json row = json::array({group});
    for (const auto& [time, item, eased] : keyframes) {
        json& keyframe = keyframes.size() == 1 ? row : row.emplace_back(keyframe_head(time, eased));
        keyframe.push_back(shape_rows_.number_of(shapes_.row_for(item.shape)));
        keyframe.push_back(rounded(item.opacity));
    }
    return tracks_.number_of(std::move(row));
}

}  // namespace nimstep::render
