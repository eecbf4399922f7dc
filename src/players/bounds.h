// What the turns so far prove about each solo's *tail*: its chances of finishing on later turns.
#ifndef SNL_PLAYERS_BOUNDS_H
#define SNL_PLAYERS_BOUNDS_H

#include "players/solo.h"

// Sets each solo's bounds. At least two turns must have been played. The cost is about that of one
// turn for each square that a token began on.
//
// Also sets `is_geometric`, for good, if treating the tails as geometric errs by at most
// `tolerance`. That error is the error in a solo's sum of t p(t), divided by its sum of p(t), and
// added up over the seats.
bool snl_bound_tails(snl_solos *solos, double tolerance, snl_call *call);

#endif
