#pragma once

#include <algorithm>

namespace nimstep {

/// In canvas units, with y downwards.
struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float scale) { return {a.x * scale, a.y * scale}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }

    bool contains(Point p) const { return x <= p.x && p.x < right() && y <= p.y && p.y < bottom(); }
    bool contains(const Rect& r) const {
        return x <= r.x && r.right() <= right() && y <= r.y && r.bottom() <= bottom();
    }
    /// The smallest that holds both.
    Rect joined(const Rect& r) const {
        const Point corner{std::min(x, r.x), std::min(y, r.y)};
        return {corner.x, corner.y, std::max(right(), r.right()) - corner.x,
                std::max(bottom(), r.bottom()) - corner.y};
    }
    bool overlaps(const Rect& r) const {
        return std::max(x, r.x) < std::min(right(), r.right()) &&
               std::max(y, r.y) < std::min(bottom(), r.bottom());
    }

    /// Takes a strip off one side, and returns the strip.
    Rect cut_left(float width) {
        x += width;
        w -= width;
        return {x - width, y, width, h};
    }
    Rect cut_right(float width) {
        w -= width;
        return {right(), y, width, h};
    }
    Rect cut_top(float height) {
        y += height;
        h -= height;
        return {x, y - height, w, height};
    }
    Rect cut_bottom(float height) {
        h -= height;
        return {x, bottom(), w, height};
    }

    bool operator==(const Rect&) const = default;
};

/// Of a picture, in pixels.
struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// The most pixels on either side of a picture. 8K video fits.
inline constexpr int longest_side = 8192;

}  // namespace nimstep
