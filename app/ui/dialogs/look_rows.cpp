#include "app/ui/dialogs/look_rows.hpp"

#include <span>

namespace nimstep::ui {
using scene::StagePart;
namespace {

constexpr auto all_parts = scene::part_names.values();
constexpr auto panels = std::span(all_parts).subspan(static_cast<std::size_t>(StagePart::listing));

/// The other panels can be left out by showing only the rest.
constexpr auto hideable =
    std::span(all_parts).first(static_cast<std::size_t>(StagePart::bundles) + 1);

std::vector<std::string> names_of(std::span<const StagePart> parts) {
    std::vector<std::string> names;
    for (const StagePart part : parts) names.emplace_back(scene::part_names[part]);
    return names;
}

scene::StageParts ticked_among(std::span<const StagePart> parts, const std::vector<bool>& ticked) {
    scene::StageParts chosen;
    for (std::size_t i = 0; i < parts.size(); ++i) chosen.set(parts[i], ticked[i]);
    return chosen;
}

}  // namespace

LookRows::LookRows() : hidden_(hideable.size()), only_(panels.size()) {}

void LookRows::add_to(std::vector<FormRow>& rows) {
    rows.push_back({.label = "Leave out",
                    .choices = names_of(hideable),
                    .chosen = &at_hidden_,
                    .ticked = &hidden_});
    rows.push_back(
        {.label = "Show only", .choices = names_of(panels), .chosen = &at_only_, .ticked = &only_});
}

void LookRows::hide(StagePart part) { hidden_.at(static_cast<std::size_t>(part)) = true; }

scene::StageParts LookRows::hidden() const { return ticked_among(hideable, hidden_); }
scene::StageParts LookRows::only() const { return ticked_among(panels, only_); }

}  // namespace nimstep::ui
