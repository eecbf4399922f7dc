// A plan passes xFilter the arguments that are present, then any upper bounds on the key. Its
// number has a bit for each argument that is present, then one for each bound that is strict.
#include "sqlite/plan.h"

enum { MOST_BOUNDS = 8 };

static void pass_bounds(sqlite3_index_info *info, int passed) {
    for (int i = 0, bounds = 0; i < info->nConstraint && bounds < MOST_BOUNDS; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        const bool strict = constraint->op == SQLITE_INDEX_CONSTRAINT_LT;
        if (constraint->usable && constraint->iColumn == 0 &&
            (strict || constraint->op == SQLITE_INDEX_CONSTRAINT_LE ||
             constraint->op == SQLITE_INDEX_CONSTRAINT_EQ)) {
            info->idxNum |= strict << (SNL_ARGUMENTS + bounds++);
            info->aConstraintUsage[i].argvIndex = ++passed;
        }
    }
}

int snl_make_plan(const snl_table *table, sqlite3_index_info *info) {
    int chosen[SNL_ARGUMENTS] = {0};
    int present = 0;
    int usable = 0;
    for (int i = 0; i < info->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
        if (constraint->op == SQLITE_INDEX_CONSTRAINT_EQ &&
            constraint->iColumn >= table->column_count) {
            const snl_argument argument = snl_argument_of(table, constraint->iColumn);
            present |= 1 << argument;
            if (constraint->usable) {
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
    for (int argument = 0; argument < SNL_ARGUMENTS; argument++) {
        if (usable >> argument & 1) {
            info->aConstraintUsage[chosen[argument]].argvIndex = ++passed;
            info->aConstraintUsage[chosen[argument]].omit = 1;
        }
    }
    // A plan with no board keeps SQLite's huge default cost, and fails in xFilter if it is run.
    // Failing here would break OR queries before SQLite 3.47, which try such plans on the way.
    if (usable >> SNL_BOARD & 1) {
        info->estimatedCost = 100;
        info->estimatedRows = 25;
    }
    if (table->has_endless_rows) {
        pass_bounds(info, passed);
        info->orderByConsumed =
            info->nOrderBy == 1 && info->aOrderBy[0].iColumn == 0 && !info->aOrderBy[0].desc;
    }
    return SQLITE_OK;
}

// May err on the high side, since SQLite tests the bound again on each row.
static int64_t last_key_within(sqlite3_value *bound, bool strict) {
    const int type = sqlite3_value_numeric_type(bound);
    const double value = sqlite3_value_double(bound);
    if (type == SQLITE_TEXT || type == SQLITE_BLOB || value > INT32_MAX) {
        return INT64_MAX;
    }
    if (type == SQLITE_NULL || value < 0) {
        return -1;
    }
    const int32_t whole = (int32_t)value;
    return strict && value <= whole ? whole - 1 : whole;
}

snl_request snl_read_plan(int plan, int count, sqlite3_value **values) {
    snl_request request = {.last_key = INT64_MAX};
    int used = 0;
    for (int argument = 0; argument < SNL_ARGUMENTS; argument++, plan >>= 1) {
        request.arguments[argument] = plan & 1 ? values[used++] : NULL;
    }
    for (; used < count; used++, plan >>= 1) {
        const int64_t last_key = last_key_within(values[used], plan & 1);
        request.last_key = last_key < request.last_key ? last_key : request.last_key;
    }
    return request;
}
