// Factoring gives I - H = (I - L)(D - U), equation (6). The matrix then holds L below its diagonal,
// the pivots D on it and U above it, and none of them has a negative entry.
#include "chance/hubs.h"

// A small matrix is eliminated in one batch of rows, and a large one a few rows at a time. Larger
// batches read the matrix from memory less often, but too many rows would not stay in the cache.
enum { SMALL_MATRIX = 40, ROWS_OF_LARGE = 6 };

// For snl_spend: the work of one term of a sum, which may have to wait for memory.
enum { STEPS_PER_ENTRY = 4 };

// Equation (5), for each hub i from `first` up to `end`, with e = `earlier`:
//
//     L(i, e) = H(i, e) / D(e),    H(i, j) += L(i, e) H(e, j)  for each later column j
//
// In effect, a token that would go to hub e goes straight to wherever e leads. Row e is final by
// now, and is mostly zeros.
static void bypass_hub(const snl_hubs *hubs, uint32_t earlier, uint32_t first, uint32_t end) {
    const snl_wide *earlier_row = snl_hub_row(hubs, earlier);
    const size_t stride = snl_hub_row_size(hubs);
    const size_t rows = end - first;
    snl_wide *const first_row = snl_hub_row(hubs, first);
    snl_wide factors[SMALL_MATRIX];
    SNL_ASSERT(rows <= SMALL_MATRIX);
    for (size_t row = 0; row < rows; row++) {
        snl_wide *entry = &first_row[row * stride + earlier];
        factors[row] = *entry = snl_wide_over(*entry, earlier_row[earlier]);
    }
    for (uint32_t next = earlier + 1; next <= snl_ending_column(hubs); next++) {
        const snl_wide onward = earlier_row[next];
        for (size_t row = 0; onward.value > 0 && row < rows; row++) {
            snl_wide *entry = &first_row[row * stride + next];
            *entry = snl_wide_add_product(*entry, factors[row], onward);
        }
    }
}

// D(e) = 1 - H(e, e), found as the sum of the rest of the row, since each row sums to 1.
static void set_pivot(snl_wide *row, uint32_t hub, uint32_t count) {
    snl_wide leaving = {.value = 0};
    for (uint32_t next = hub + 1; next <= count; next++) {
        row[next] = snl_wide_tidy(row[next]);
        leaving = snl_wide_add(leaving, row[next]);
    }
    SNL_ASSERT(leaving.value > 0); // no hub is a trap
    row[hub] = snl_wide_tidy(leaving);
}

bool snl_hubs_factor(const snl_hubs *hubs, snl_call *call) {
    const uint32_t count = hubs->count;
    const uint32_t rows = count <= SMALL_MATRIX ? count : ROWS_OF_LARGE;
    for (uint32_t first = 0; first < count; first += rows) {
        const uint32_t end = count - first < rows ? count : first + rows;
        for (uint32_t earlier = 0; earlier < end; earlier++) {
            if (earlier >= first) {
                set_pivot(snl_hub_row(hubs, earlier), earlier, count);
            }
            bypass_hub(hubs, earlier, earlier < first ? first : earlier + 1, end);
            if (!snl_spend(call, (uint64_t)rows * (count - earlier))) {
                return false;
            }
        }
    }
    return true;
}

static snl_wide add_products(snl_wide sum, const snl_wide *factors, size_t stride,
                             const snl_wide *values, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        sum = snl_wide_add_product(sum, factors[i * stride], values[i]);
    }
    return snl_wide_tidy(sum);
}

static bool spend_on_row(const snl_hubs *hubs, snl_call *call) {
    return snl_spend(call, STEPS_PER_ENTRY * hubs->count / 2);
}

// (I - L)(D - U) x = b:  first y = b + L y going down the rows, then x = (y + U x) / D going up.
bool snl_hubs_solve(const snl_hubs *hubs, snl_wide *gains, snl_call *call) {
    for (uint32_t hub = 0; hub < hubs->count && spend_on_row(hubs, call); hub++) {
        gains[hub] = add_products(gains[hub], snl_hub_row(hubs, hub), 1, gains, 0, hub);
    }
    for (uint32_t hub = hubs->count; hub-- > 0 && spend_on_row(hubs, call);) {
        const snl_wide *row = snl_hub_row(hubs, hub);
        gains[hub] =
            snl_wide_over(add_products(gains[hub], row, 1, gains, hub + 1, hubs->count), row[hub]);
    }
    return !call->halt;
}

// A *stay* is one time that the token stands on a square. The mean stays on the hubs are a row
// vector n = e + n H, where e is 1 at the start: equation (11). That is the transposed system
// n (I - L)(D - U) = e, so the same factors serve, read by columns and in the other order: first z
// = (e + z U) / D, then n = z + n L.
bool snl_hubs_count_stays(const snl_hubs *hubs, uint32_t start, snl_wide *stays, snl_call *call) {
    const size_t stride = snl_hub_row_size(hubs);
    for (uint32_t hub = 0; hub < hubs->count && spend_on_row(hubs, call); hub++) {
        const snl_wide *column = hubs->matrix + hub;
        const snl_wide arrivals =
            add_products(snl_wide_small(hub == start), column, stride, stays, 0, hub);
        stays[hub] = snl_wide_over(arrivals, column[hub * stride]);
    }
    for (uint32_t hub = hubs->count; hub-- > 0 && spend_on_row(hubs, call);) {
        stays[hub] =
            add_products(stays[hub], hubs->matrix + hub, stride, stays, hub + 1, hubs->count);
    }
    return !call->halt;
}
