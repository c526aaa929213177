// Actions: names that a game gives to sets of controls. They are numbered from 0 in the order in
// which they were made, and last for the whole run.
#pragma once
#include "base/names.h"
#include "input/input.h"

enum { NO_ACTION = -1 };

typedef ARRAY(Control) ControlList;

const Names *action_names(const Input *input);

// Returns NO_ACTION if there is none of that name.
int action_find(const Input *input, const char *name);
int action_find_or_add(Input *input, const char *name);

void action_bind(Input *input, int action, Control control);

// Returns whether the control was bound.
bool action_unbind(Input *input, int action, Control control);
void action_unbind_all(Input *input, int action);

// Makes an action for each basic key, mouse button and gamepad button.
void actions_bind_basic_controls(Input *input);

const ControlList *action_controls(const Input *input, int action);

// These take NO_ACTION too, which is never down. An action has each flag that any of its controls
// or zones has, and the strength of the strongest.
InputFlags action_flags(const Input *input, int action);
float action_strength(const Input *input, int action);

// Whether a key or button holds the action down, as against an axis.
bool action_has_button_down(const Input *input, int action);

// The first action that is pressed, or NO_ACTION.
int action_first_pressed(const Input *input);
