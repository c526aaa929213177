// Steers many agents at once, each by the behaviours of steering.h. All see one another as they
// were before the call. The caller fills in the members each time, and nothing else is remembered.
#pragma once
#include "base/error.h"
#include "world/steering.h"

// Of looks from one member at another, in one call. So many take about a second.
enum { CROWD_MOST_LOOKS = 100000000 };

// A weight of 0 turns its behaviour off.
typedef struct {
    double seek;   // Below 0 it flees.
    double arrive; // Within this of its goal, a member slows down.
    double wander;
    Wander wandering; // But for the angle.
    double separate, align, cohere, radius;
    double falloff; // In keeping apart, how many more a neighbour counts for as it comes nearest.
} CrowdRules;

typedef struct {
    Agent agent;
    enum { AIM_NOWHERE, AIM_AT_GOAL, AIM_ALONG_ANGLE } aim;
    Vec2d goal;
    double angle, wander_angle;

    // Results, like the new `wander_angle`.
    Vec2d force;
    double weight; // Of the behaviours that had a part in the force.
} CrowdMember;

// The sums over the neighbours of the member with that number.
typedef struct {
    Vec2d away, places, velocities;
    uint32_t number, neighbors;
} CrowdSpot;

// All zero is an empty crowd.
typedef struct Crowd {
    ARRAY(CrowdMember) members;
    ARRAY(CrowdSpot) spots; // By bucket.
    ARRAY(Vec2d) positions; // Of those, close together for the search.
    NumberList starts;      // Where each bucket begins among those, and where the last ends.
    NumberList slots;       // Of each member among those.
    NumberList near;
} Crowd;

// Wandering takes a number from the generator for each member, in their order. Fails, with none
// taken, beyond CROWD_MOST_LOOKS.
bool crowd_steer(Crowd *crowd, const CrowdRules *rules, Random *random, Error *error);

// The velocity of a member with no body after so many seconds under its force. However light the
// member or long the time, it does not overshoot what the behaviours ask for.
Vec2d crowd_accelerate(const CrowdMember *member, double mass, double damping, double seconds);

void crowd_free(Crowd *crowd);
