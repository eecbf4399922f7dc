// A plan passes xFilter the arguments that are present, in order, and then any bounds on the key.
// Its number, idxNum, says which they are:
//
//   bit 0, 1, 2      that argument is present
//   bits 3 to 5      the first bound, as a set of bound_sides
//   bits 6 to 8      the second, and so on up to MOST_BOUNDS
//
// The range of keys must be exact, and tables must keep to it. SQLite usually tests each bound
// again, but old versions do not for `(key, x) IN (...)`, where too wide a range would repeat rows.
#include "sqlite/plan.h"

#include <math.h>

typedef enum bound_side { FROM_BELOW = 1, FROM_ABOVE = 2, STRICTLY = 4 } bound_side;
enum { BOUND_BITS = 3, MOST_BOUNDS = 8 };
_Static_assert(SNL_MOST_ARGUMENTS + BOUND_BITS * MOST_BOUNDS < 32, "idxNum is an int");

// The costs are not measurements. They are chosen to make SQLite do three things:
//  - A look-up costs less than a range, and a range less than a scan, so a join probes by key.
//  - The estimated rows exceed the cost, so SQLite makes the table the inner loop of a join that
//    can bound its key. A table with endless rows needs that bound.
//  - Any two plans together cost more, and give more rows, than a scan. Otherwise SQLite would
//    answer `moves < 5 OR moves = 7` by one plan for each side. It would then test the arguments
//    again as equations, and `snl_rules = NULL` is never true.
enum { SCAN_COST = 20, RANGE_COST = 16, LOOK_UP_COST = 12, ROWS_PER_COST = 5 };

static int sides_of_bound(const struct sqlite3_index_constraint *constraint) {
    switch (constraint->usable && constraint->iColumn == 0 ? constraint->op : 0) {
    case SQLITE_INDEX_CONSTRAINT_LE:
        return FROM_ABOVE;
    case SQLITE_INDEX_CONSTRAINT_LT:
        return FROM_ABOVE | STRICTLY;
    case SQLITE_INDEX_CONSTRAINT_GE:
        return FROM_BELOW;
    case SQLITE_INDEX_CONSTRAINT_GT:
        return FROM_BELOW | STRICTLY;
    case SQLITE_INDEX_CONSTRAINT_EQ:
    case SQLITE_INDEX_CONSTRAINT_IS:
        return FROM_BELOW | FROM_ABOVE;
    default:
        return 0;
    }
}

// Asks SQLite to pass the bounds on the key to xFilter, after the `passed` arguments. Returns the
// plan's cost. A lower bound alone does not reduce the cost, since it does not end a scan.
static int pass_bounds(sqlite3_index_info *info, int passed) {
    int cost = SCAN_COST;
    for (int i = 0, bounds = 0; i < info->nConstraint && bounds < MOST_BOUNDS; i++) {
        const int sides = sides_of_bound(&info->aConstraint[i]);
        if (sides) {
            info->idxNum |= sides << (SNL_MOST_ARGUMENTS + BOUND_BITS * bounds++);
            info->aConstraintUsage[i].argvIndex = ++passed;
        }
        if (sides & FROM_ABOVE && cost != LOOK_UP_COST) {
            cost = sides & FROM_BELOW ? LOOK_UP_COST : RANGE_COST;
        }
    }
    return cost;
}

// The index of the argument that the constraint gives a value to; negative if there is none.
static int argument_given_by(snl_table_shape table, struct sqlite3_index_constraint constraint) {
    return constraint.op == SQLITE_INDEX_CONSTRAINT_EQ ? constraint.iColumn - table.columns : -1;
}

// SQLite honours `omit` only for the first 16 constraints, and it lists a call's arguments last. It
// would test an argument in a later place again, and `snl_rules = NULL` is never true. The only
// cure is to move the arguments forward in the list. sqlite3.h calls the list read-only, but
// reordering works because SQLite finds each term again by its iTermOffset.
static void bring_arguments_forward(snl_table_shape table, sqlite3_index_info *info) {
    enum { OMITTABLE = 16 };
    struct sqlite3_index_constraint *list = info->aConstraint;
    for (int late = OMITTABLE; late < info->nConstraint; late++) {
        // SQLite also ignores `omit` in a place that held a row value's <= or >=. So the first pass
        // avoids the places of <= and >=, and only the second pass uses them.
        for (int i = 0; i < 2 * OMITTABLE && argument_given_by(table, list[late]) >= 0; i++) {
            const struct sqlite3_index_constraint early = list[i % OMITTABLE];
            if (argument_given_by(table, early) < 0 &&
                (i >= OMITTABLE || (early.op != SQLITE_INDEX_CONSTRAINT_LE &&
                                    early.op != SQLITE_INDEX_CONSTRAINT_GE))) {
                list[i % OMITTABLE] = list[late];
                list[late] = early;
            }
        }
    }
}

int snl_make_plan(snl_table_shape table, sqlite3_index_info *info) {
    bring_arguments_forward(table, info);
    int chosen[SNL_MOST_ARGUMENTS] = {0};
    int present = 0;
    int usable = 0;
    for (int i = 0; i < info->nConstraint; i++) {
        const int argument = argument_given_by(table, info->aConstraint[i]);
        if (argument >= table.arguments) {
            return SQLITE_ERROR;
        }
        if (argument >= 0) {
            present |= 1 << argument;
            if (info->aConstraint[i].usable) {
                usable |= 1 << argument;
                chosen[argument] = i;
            }
        }
    }
    if (usable != present) {
        return SQLITE_CONSTRAINT; // an argument comes from a table that must be read first
    }
    info->idxNum = usable;
    int passed = 0;
    for (int argument = 0; argument < SNL_MOST_ARGUMENTS; argument++) {
        if (usable >> argument & 1) {
            info->aConstraintUsage[chosen[argument]].argvIndex = ++passed;
            info->aConstraintUsage[chosen[argument]].omit = 1;
        }
    }
    const int cost = table.has_key ? pass_bounds(info, passed) : SCAN_COST;
    // A plan that lacks a required argument keeps SQLite's huge default cost, and fails in xFilter
    // if it is run. Failing here would break OR queries before SQLite 3.47, which tries such plans
    // before it finds the right one.
    const int required = (1 << table.required) - 1;
    if ((usable & required) == required) {
        info->estimatedCost = cost;
        info->estimatedRows = cost * ROWS_PER_COST;
    }
    info->orderByConsumed = table.has_endless_rows && info->nOrderBy == 1 &&
                            info->aOrderBy[0].iColumn == 0 && !info->aOrderBy[0].desc;
    return SQLITE_OK;
}

static void narrow_keys(snl_request *request, int sides, sqlite3_value *bound) {
    const int type = sqlite3_value_numeric_type(bound);
    if (type != SQLITE_INTEGER && type != SQLITE_FLOAT) {
        // Nothing compares with NULL, and every number is less than any TEXT or BLOB.
        request->last_key = type == SQLITE_NULL || sides & FROM_BELOW ? -1 : request->last_key;
        return;
    }
    // Clamped to just outside the keys that any table has.
    const double given = sqlite3_value_double(bound);
    const double value = given < -1 ? -1 : given > INT32_MAX ? INT32_MAX : given;
    const int64_t last = (int64_t)(sides & STRICTLY ? ceil(value) - 1 : floor(value));
    const int64_t first = (int64_t)(sides & STRICTLY ? floor(value) + 1 : ceil(value));
    if (sides & FROM_ABOVE && last < request->last_key) {
        request->last_key = last;
    }
    if (sides & FROM_BELOW && first > request->first_key) {
        request->first_key = (uint32_t)first;
    }
}

snl_request snl_read_plan(int plan, int count, sqlite3_value **values) {
    snl_request request = {.last_key = INT64_MAX};
    int used = 0;
    for (int argument = 0; argument < SNL_MOST_ARGUMENTS; argument++, plan >>= 1) {
        request.arguments[argument] = plan & 1 ? values[used++] : NULL;
    }
    for (; used < count; used++, plan >>= BOUND_BITS) {
        narrow_keys(&request, plan % (1 << BOUND_BITS), values[used]);
    }
    return request;
}
