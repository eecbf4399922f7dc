#include "players/units.h"

enum { STEPS_PER_WIDE_EDGE = 4 }; // for snl_spend

// Units are needed if a node's chance of finishing is below this. It is 1e100 times
// SNL_NEGLIGIBLE_CHANCE, so the chance can be spread over any number of turns and still count.
static const double rarest_plain_finish = 1e-150;

// The sweeps stop when no value grows by more than this factor. They need not converge, since a
// unit that is too small by even 1e100, or e^230, does no harm. If a sweep multiplies no value by
// more than g, no later sweep does, and each sweep takes in games at least one roll longer. So once
// g^limit <= e^230, the games of up to `limit` rolls come to at most e^230 units. In a very long
// game the values grow in proportion to the number of sweeps, and limit / 230 sweeps are needed.
static double settled_growth(uint32_t limit) {
    return 1 + 230.0 / limit;
}

typedef struct sweep_report {
    bool has_rare_node;
    double growth; // the most by which a value was multiplied
} sweep_report;

// One Gauss-Seidel sweep of f = (the edges' chances) f, which raises `finish` towards each node's
// chance of finishing and never past it. It runs from the top down, as most edges lead up.
static sweep_report raise_finish_chances(const snl_graph *graph, snl_wide *finish, snl_call *call) {
    sweep_report report = {.growth = 1};
    for (uint32_t node = graph->nodes; node-- > 0 && snl_spend(call, 2);) {
        if (!snl_set_has(graph->at_risk, node) || !snl_set_has(graph->can_finish, node)) {
            continue;
        }
        const uint32_t first = graph->edges.first[node];
        const uint32_t end = graph->edges.first[node + 1];
        snl_wide sum = {.value = 0};
        for (uint32_t edge = first; edge < end; edge++) {
            sum = snl_wide_add_product(sum, snl_wide_small(graph->chances[edge]),
                                       finish[snl_target_node(graph, graph->edges.targets[edge])]);
        }
        sum = snl_wide_tidy(sum);
        report.has_rare_node |= snl_wide_to_double(sum) < rarest_plain_finish;
        const double growth = finish[node].value > 0
                                  ? snl_wide_to_double(snl_wide_over(sum, finish[node]))
                                  : HUGE_VAL;
        report.growth = growth > report.growth ? growth : report.growth;
        finish[node] = sum;
        snl_spend(call, STEPS_PER_WIDE_EDGE * (end - first));
    }
    return report;
}

static void rescale_chances(snl_graph *graph, const snl_wide *units, snl_call *call) {
    for (uint32_t node = 0; node < graph->nodes && snl_spend(call, 2); node++) {
        for (uint32_t edge = graph->edges.first[node];
             units[node].value > 0 && edge < graph->edges.first[node + 1] &&
             snl_spend(call, STEPS_PER_WIDE_EDGE);
             edge++) {
            const snl_wide ahead = units[snl_target_node(graph, graph->edges.targets[edge])];
            graph->chances[edge] *= snl_wide_to_double(snl_wide_over(ahead, units[node]));
        }
    }
}

bool snl_choose_units(snl_graph *graph, uint32_t limit, snl_call *call, const snl_wide **units) {
    const snl_mark before = snl_mark_now(call);
    snl_wide *finish = snl_take(call, graph->nodes, sizeof *finish);
    if (!finish) {
        return false;
    }
    for (uint32_t node = 0; node < graph->nodes && snl_spend(call, 4); node++) {
        finish[node] = snl_wide_small(!snl_set_has(graph->at_risk, node));
    }
    sweep_report report = {.has_rare_node = true, .growth = HUGE_VAL};
    for (uint32_t sweeps = 0;
         report.has_rare_node && report.growth > settled_growth(limit) && !call->halt; sweeps++) {
        if (sweeps == limit) {
            return snl_refuse_long_game(limit, call);
        }
        report = raise_finish_chances(graph, finish, call);
    }
    *units = report.has_rare_node ? finish : NULL;
    if (*units) {
        rescale_chances(graph, finish, call);
    } else {
        snl_rewind(call, before);
    }
    return !call->halt;
}
