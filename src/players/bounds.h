// What the turns so far prove about each solo's *tail*: its chances of finishing on later turns.
#ifndef SNL_PLAYERS_BOUNDS_H
#define SNL_PLAYERS_BOUNDS_H

#include "players/solo.h"

// Sets each solo's bounds. That needs two steps before it, and costs about one more for each square
// that a token began on.
//
// The tails are geometric from then on if that is right to within `tolerance`. The measure is the
// error in a solo's sum of t p(t), as a multiple of its sum of p(t), added up over the seats.
bool snl_bound_tails(snl_solos *solos, double tolerance, snl_call *call);

#endif
