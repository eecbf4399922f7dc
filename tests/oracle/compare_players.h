// The check of src/players/ that its test and its fuzzer share.
#ifndef SNL_TESTS_ORACLE_COMPARE_PLAYERS_H
#define SNL_TESTS_ORACLE_COMPARE_PLAYERS_H

#include "oracle/compare.h"
#include "oracle/party.h"
#include "players/match.h"

// Reads both texts into a new match, in the call's memory. NULL if either is refused.
snl_match *open_match(const char *board, snl_bytes players, snl_call *call);

// Compares every figure with the naive one, at a third of the error that snl allows itself. Returns
// NULL, or what is wrong.
const char *match_fault(snl_match *match, const party_figures *wanted);

// The same players for the oracle. Their board may have at most PARTY_MOST_SQUARES squares.
party party_of(const snl_players *players);

#endif
