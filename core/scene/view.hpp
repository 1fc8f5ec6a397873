#pragma once

#include <cstdint>
#include <initializer_list>

#include "core/scene/canvas.hpp"
#include "core/scene/theme.hpp"
#include "core/trace/listing.hpp"

namespace nimstep::scene {

/// What can be left out of a picture. From `listing` on they are panels, which can also be shown
/// alone.
enum class StagePart {
    narration,
    heading,
    notes,
    buttons,
    listing,
    piles,
    columns,
    bundles,
    board,
    values,
    graph,
    plot
};
inline constexpr Names<StagePart, 12> part_names{
    "part",
    {"narration", "heading", "notes", "buttons", "listing", "piles", "columns", "bundles", "board",
     "values", "graph", "plot"}};

constexpr bool is_panel(StagePart part) { return part >= StagePart::listing; }

class StageParts {
public:
    constexpr StageParts() = default;
    constexpr StageParts(std::initializer_list<StagePart> parts) {
        for (const StagePart part : parts) set(part, true);
    }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(StagePart part) const { return (bits_ & bit(part)) != 0; }
    constexpr void set(StagePart part, bool in) {
        bits_ = in ? bits_ | bit(part) : bits_ & ~bit(part);
    }
    constexpr void flip(StagePart part) { bits_ ^= bit(part); }

    constexpr StageParts operator|(StageParts more) const {
        more.bits_ |= bits_;
        return more;
    }
    bool operator==(const StageParts&) const = default;

private:
    static constexpr std::uint32_t bit(StagePart part) { return 1U << static_cast<unsigned>(part); }

    std::uint32_t bits_ = 0;
};

/// All of a view that says where things are.
struct Framing {
    StageParts hidden;
    StageParts only;
    CanvasShape shape = CanvasShape::wide;

    bool operator==(const Framing&) const = default;
};

/// What shapes the picture and is not the lesson's to say.
struct View {
    ThemeChoice theme;
    trace::Language language = trace::Language::python;
    StageParts hidden;
    StageParts only;  ///< If there are any, these panels are all that is shown.
    CanvasShape shape = CanvasShape::wide;

    bool hides(StagePart part) const {
        return hidden.has(part) || (!only.empty() && !only.has(part));
    }
    Framing framing() const { return {hidden, only, shape}; }
    Canvas canvas() const { return canvas_of(shape); }

    bool operator==(const View&) const = default;
};

}  // namespace nimstep::scene
