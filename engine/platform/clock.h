// The machine's monotonic clock. What a game sees of it goes through the gate.
#pragma once

// Seconds since an arbitrary moment.
double clock_now(void);

void clock_sleep(double seconds);
