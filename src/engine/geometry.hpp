#pragma once

#include <algorithm>
#include <cmath>

namespace breath {

/// A whole pixel of the canvas; y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

inline int nearest(double value) {
    return static_cast<int>(std::lround(value));
}

/// A position or velocity in fractional pixels. It is rounded only when drawn.
struct Vector {
    double x = 0;
    double y = 0;

    constexpr Vector() = default;
    constexpr Vector(double across, double down) : x(across), y(down) {}
    constexpr Vector(Point point) : x(point.x), y(point.y) {}

    Point rounded() const { return {nearest(x), nearest(y)}; }
    double length() const { return std::hypot(x, y); }

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator*(Vector a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Point at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }

    constexpr Rect overlap(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Everything is drawn on this canvas, which the window then scales.
inline constexpr Rect screen{0, 0, 640, 360};

} // namespace breath
