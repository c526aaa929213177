// The ways of running a game. Each returns when the run is over.
#pragma once
#include "app/session.h"

// Loads the game and steps it as a test, a check or the console asks.
void drive_script(Session *session);

// Steps a loaded game as fast as it will go: for --headless, --render, --steps and unseen replays.
void drive_unpaced(Session *session);

// Plays a loaded game in its window, in real time. In a browser it ends the program itself.
void drive_window(Session *session);
