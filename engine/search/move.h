// What the player's hands do for some steps. A move says all that is held, and not what changes, so
// any list of moves is valid input, whatever has been cut out of it.
#pragma once
#include "base/vec2.h"
#include "input/input.h"

enum { MOST_HELD = 5, MOST_TYPED = 30, MOST_FINGERS = 4 };

typedef struct {
    uint8_t kind, code, pad; // A ControlKind, and a gamepad's slot.
    int8_t push;             // How far, from -127 to 127. 0 is no control at all.
} Grip;

typedef struct {
    uint16_t id;  // One more than that of its events. 0 is no finger at all.
    int16_t x, y; // In game pixels.
} Fingertip;

// It has no padding, and the unused parts are zero, so that moves can be hashed and compared.
typedef struct {
    int32_t steps;
    int32_t x, y; // The pointer, in the units of events.
    Grip held[MOST_HELD];
    Fingertip fingers[MOST_FINGERS];
    int16_t wheel;              // This and the text happen once, as it begins.
    uint16_t pads;              // A bit for each slot that has one plugged in.
    char typed[MOST_TYPED + 1]; // UTF-8.
    bool is_watched;            // Every frame is drawn, and not just a few.
} Move;

typedef ARRAY(Move) Moves;

// `push` is from 0 to 1. An axis with no sign is pushed the way of the number's.
Grip grip_of(Control control, float push);

// Holding also plugs in the gamepad that it needs. A move with no room stays as it is.
void move_hold(Move *move, Grip grip);
void move_let_go(Move *move, Grip grip);
bool move_holds(const Move *move, Grip grip);

// Where its arrows, WASD, d-pad and left stick point.
Vec2 move_direction(const Move *move);

// The same hands, kept still.
Move move_continued(const Move *move, int32_t steps);

// Whether the second only goes on with the first, be it watched or not.
bool move_continues(const Move *before, const Move *move);

// The hands as the game has them now, for no steps.
Move move_of_input(const Input *input);

// Appends the events that take the hands from one move to the next.
void move_events(const Move *before, const Move *move, EventList *events);

// The opposite: the move of one step that those events begin.
Move move_of_events(const Move *before, const EventList *events);
