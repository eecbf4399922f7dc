#include "players/solo.h"

// A game is refused if a solo's chance of having finished grows to this many units. Only turns of
// very many rolls can cause that: see settled_growth in units.c. The sums of the race are at most
// 10^16 times as large, and so stay finite.
static const double most_units = 1e200;

// Seats that begin on the same node share one search.
static bool open_solo(snl_solos *solos, uint32_t seat, const snl_wide *units, snl_call *call) {
    const snl_graph *graph = &solos->graph;
    const uint32_t node = graph->seats[seat];
    SNL_ASSERT(node != graph->nodes - 1);
    for (uint32_t before = 0; before < seat; before++) {
        if (graph->seats[before] == node) {
            solos->seats[seat] = solos->seats[before];
            return true;
        }
    }
    const bool can_finish = snl_set_has(graph->can_finish, node);
    const snl_wide unit = units ? units[node] : snl_wide_small(can_finish);
    solos->seats[seat] = (snl_solo){.node = node,
                                    .can_finish = can_finish,
                                    .is_sure = !snl_set_has(graph->at_risk, node),
                                    .unit = unit,
                                    .plain_unit = snl_wide_to_double(unit),
                                    .ahead = snl_nodes_ahead_of(graph, node, call)};
    return solos->seats[seat].ahead != NULL;
}

bool snl_solos_open(snl_solos *solos, const snl_players *players, const snl_states *states,
                    uint32_t limit, snl_call *call) {
    const snl_wide *units = NULL;
    *solos = (snl_solos){.count = players->count, .limit = limit};
    solos->seats = snl_take(call, solos->count, sizeof *solos->seats);
    if (!solos->seats || !snl_graph_create(&solos->graph, players, states, call) ||
        !snl_choose_units(&solos->graph, limit, call, &units) ||
        !snl_by_turn_open(&solos->by_turn, &solos->graph, call)) {
        return false;
    }
    solos->has_units = units != NULL;
    for (uint32_t seat = 0; seat < solos->count; seat++) {
        if (!open_solo(solos, seat, units, call)) {
            return false;
        }
    }
    return true;
}

bool snl_solos_step(snl_solos *solos, snl_call *call) {
    enum { STEPS_PER_SEAT = 8 }; // with what race.c does for it
    if (solos->turn == solos->limit) {
        return snl_refuse_long_game(solos->limit, call);
    }
    if (!solos->is_geometric && !snl_by_turn_step(&solos->by_turn, call)) {
        return false;
    }
    const double turn = ++solos->turn;
    bool is_in_range = true;
    for (snl_solo *solo = solos->seats; solo < solos->seats + solos->count; solo++) {
        solo->now = solos->is_geometric ? solo->now * solos->ratio
                                        : snl_chance_this_turn(&solos->by_turn, solo->node);
        solo->finished += solo->now;
        solo->finished_turns += turn * solo->now;
        is_in_range &= solo->finished < most_units;
    }
    return is_in_range ? snl_spend(call, STEPS_PER_SEAT * solos->count)
                       : snl_refuse_long_game(solos->limit, call);
}
