// Exact distances and casts between convex shapes, in meters. Box2D's own stop a few thousandths
// of a meter short and know only the shapes that it simulates, which are inset.
#pragma once
#include <cmath>

struct Point {
    double x, y;

    Point operator+(Point p) const {
        return {x + p.x, y + p.y};
    }
    Point operator-(Point p) const {
        return {x - p.x, y - p.y};
    }
    Point operator-() const {
        return {-x, -y};
    }
    Point operator*(double factor) const {
        return {x * factor, y * factor};
    }
};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Point p) {
    return std::sqrt(dot(p, p));
}

// The unit normal on the solid side of a segment; zero if it has no length.
Point face_normal(Point from, Point to);

// An overlap no deeper than this is only a touch.
constexpr double TOUCH_DEPTH = 1e-6;

// A Convex in the world. One with two points and no radius is a segment.
struct Figure {
    Point points[8];
    int count;
    double radius;

    bool is_point() const {
        return count == 1 && radius == 0;
    }
    int face_count() const {
        return count == 1 ? 0 : count;
    }
    Point after(int i) const {
        return points[i + 1 < count ? i + 1 : 0];
    }
    Point center() const;
    void move(Point offset);

    // How far it reaches along a unit vector.
    double reach(Point direction) const;
};

// The point is on the target's surface, and the normal leads from the target to the probe.
struct Approach {
    Point point, normal;
    double distance; // Negative by the depth of an overlap.
    double fraction;
};

Approach measure(const Figure &probe, const Figure &target);

// Finds the first touch of a probe that starts clear of the target, or just touching it.
bool sweep(const Figure &probe, Point translation, const Figure &target, Approach *hit);
