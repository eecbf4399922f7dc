// A plan passes xFilter the arguments that are present, then any bounds on the key. Its number has
// a bit for each argument that is present, then two for the kind of each bound.
#include "sqlite/plan.h"

enum { MOST_BOUNDS = 8 };
typedef enum bound_kind { NO_BOUND, AT_MOST, BELOW, EXACTLY } bound_kind;

static bound_kind kind_of_bound(const struct sqlite3_index_constraint *constraint) {
    switch (constraint->usable && constraint->iColumn == 0 ? constraint->op : 0) {
    case SQLITE_INDEX_CONSTRAINT_LE:
        return AT_MOST;
    case SQLITE_INDEX_CONSTRAINT_LT:
        return BELOW;
    case SQLITE_INDEX_CONSTRAINT_EQ:
    case SQLITE_INDEX_CONSTRAINT_IS:
        return EXACTLY;
    default:
        return NO_BOUND;
    }
}

// Returns whether there are any.
static bool pass_bounds(sqlite3_index_info *info, int passed) {
    int bounds = 0;
    for (int i = 0; i < info->nConstraint && bounds < MOST_BOUNDS; i++) {
        const bound_kind kind = kind_of_bound(&info->aConstraint[i]);
        if (kind != NO_BOUND) {
            info->idxNum |= (int)kind << (SNL_ARGUMENTS + 2 * bounds++);
            info->aConstraintUsage[i].argvIndex = ++passed;
        }
    }
    return bounds > 0;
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
    // An endless table must get its bounds even at the price of a worse order of joins.
    const bool bounded =
        table->key_is_number && pass_bounds(info, passed) && table->has_endless_rows;
    // A plan with no board keeps SQLite's huge default cost, and fails in xFilter if it is run.
    // Failing here would break OR queries before SQLite 3.47, which try such plans on the way.
    if (usable >> SNL_BOARD & 1) {
        info->estimatedCost = bounded ? 10 : 100;
        info->estimatedRows = bounded ? 5 : 25;
    }
    info->orderByConsumed = table->has_endless_rows && info->nOrderBy == 1 &&
                            info->aOrderBy[0].iColumn == 0 && !info->aOrderBy[0].desc;
    return SQLITE_OK;
}

// May leave the range too wide, since SQLite tests the bound again on each row.
static void narrow_keys(snl_request *request, bound_kind kind, sqlite3_value *bound) {
    const int type = sqlite3_value_numeric_type(bound);
    const double value = sqlite3_value_double(bound);
    if (type == SQLITE_TEXT || type == SQLITE_BLOB || value > INT32_MAX) {
        return;
    }
    const int32_t whole = type == SQLITE_NULL || value < 0 ? -1 : (int32_t)value;
    const int32_t last = kind == BELOW && value <= whole ? whole - 1 : whole;
    request->last_key = last < request->last_key ? last : request->last_key;
    request->first_key = kind == EXACTLY && whole > 0 ? (uint32_t)whole : request->first_key;
}

snl_request snl_read_plan(int plan, int count, sqlite3_value **values) {
    snl_request request = {.last_key = INT64_MAX};
    int used = 0;
    for (int argument = 0; argument < SNL_ARGUMENTS; argument++, plan >>= 1) {
        request.arguments[argument] = plan & 1 ? values[used++] : NULL;
    }
    for (; used < count; used++, plan >>= 2) {
        narrow_keys(&request, (bound_kind)(plan & 3), values[used]);
    }
    return request;
}
