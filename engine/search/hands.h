// The player of a search: it makes up what to do next from what the game asks for and shows.
// Each outing has a temper of its own, since one that pressed all controls evenly would pause or
// restart most games every second, and never walk far.
#pragma once
#include "search/gesture.h"
#include "search/novelty.h"

typedef struct Hands Hands;

// It types the words, which must outlive it, and those on the screen.
Hands *hands_create(Random *random, const TextList *words);
void hands_destroy(Hands *hands);

// Returns whether it means to walk to things, and so would like a thorough look first.
bool hands_set_out(Hands *hands, const Stage *from, View view);

// Sets out to go from thing to thing, as a part of the trail of that number, which is above 0. On
// one level it goes to each thing about once. A retry begins with a few moves at random.
void hands_press_on(Hands *hands, uint64_t trail, bool is_retry);

// Sets out only to watch, while another's moves are played.
void hands_rest(Hands *hands);

// Appends the moves, if any, of one gesture, such as a tap, a drag or a stretch of walking.
void hands_plan(Hands *hands, Situation situation, const Move *last, Moves *moves);

// Call after each look, with what it has shown.
void hands_see(Hands *hands, const Gauges *gauges, News news);

// Whether it has ever known how to walk the hero, and did as the latest gesture was planned.
bool hands_have_walked(const Hands *hands);
bool hands_are_afoot(const Hands *hands);

// Whether it is walking to things, and whether it is in the middle of something.
bool hands_are_seeking(const Hands *hands);
bool hands_are_busy(const Hands *hands);

// Ends an outing, with what it has brought.
void hands_come_back(Hands *hands, Yield yield);
