#include "chance/hubs.h"

// A small matrix is eliminated whole. A large one is taken a few rows at a time: enough that it is
// read from memory less often, and not so many that they crowd each other out of the cache.
enum { SMALL_MATRIX = 40, ROWS_OF_LARGE = 6 };

// For the hubs from `first` up to `end`, sends the chance of going to hub `earlier` on along that
// hub's row, which is complete and mostly zeros.
static void bypass_hub(const snl_hubs *hubs, uint32_t earlier, uint32_t first, uint32_t end) {
    const snl_wide *earlier_row = snl_hub_row(hubs, earlier);
    const size_t stride = snl_hub_row_size(hubs);
    const size_t rows = end - first;
    snl_wide *const first_row = snl_hub_row(hubs, first);
    snl_wide factors[SMALL_MATRIX];
    for (size_t row = 0; row < rows; row++) {
        snl_wide *entry = &first_row[row * stride + earlier];
        factors[row] = *entry = snl_wide_over(*entry, earlier_row[earlier]);
    }
    for (uint32_t next = earlier + 1; next <= hubs->count; next++) {
        const snl_wide onward = earlier_row[next];
        for (size_t row = 0; onward.value > 0 && row < rows; row++) {
            snl_wide *entry = &first_row[row * stride + next];
            *entry = snl_wide_add_product(*entry, factors[row], onward);
        }
    }
}

static void set_pivot(snl_wide *row, uint32_t hub, uint32_t count) {
    snl_wide leaving = {.value = 0};
    for (uint32_t next = hub + 1; next <= count; next++) {
        row[next] = snl_wide_tidy(row[next]);
        leaving = snl_wide_add(leaving, row[next]);
    }
    row[hub] = snl_wide_tidy(leaving);
}

void snl_hubs_factor(const snl_hubs *hubs) {
    const uint32_t count = hubs->count;
    const uint32_t rows = count <= SMALL_MATRIX ? count : ROWS_OF_LARGE;
    for (uint32_t first = 0; first < count; first += rows) {
        const uint32_t end = count - first < rows ? count : first + rows;
        for (uint32_t earlier = 0; earlier < end; earlier++) {
            if (earlier >= first) {
                set_pivot(snl_hub_row(hubs, earlier), earlier, count);
            }
            bypass_hub(hubs, earlier, earlier < first ? first : earlier + 1, end);
        }
    }
}

static snl_wide add_products(snl_wide sum, const snl_wide *factors, size_t stride,
                             const snl_wide *values, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        sum = snl_wide_add_product(sum, factors[i * stride], values[i]);
    }
    return snl_wide_tidy(sum);
}

void snl_hubs_solve(const snl_hubs *hubs, snl_wide *gains) {
    for (uint32_t hub = 0; hub < hubs->count; hub++) {
        gains[hub] = add_products(gains[hub], snl_hub_row(hubs, hub), 1, gains, 0, hub);
    }
    for (uint32_t hub = hubs->count; hub-- > 0;) {
        const snl_wide *row = snl_hub_row(hubs, hub);
        gains[hub] =
            snl_wide_over(add_products(gains[hub], row, 1, gains, hub + 1, hubs->count), row[hub]);
    }
}

// The same factors, read by columns.
void snl_hubs_count_stays(const snl_hubs *hubs, uint32_t start, snl_wide *stays) {
    const size_t stride = snl_hub_row_size(hubs);
    for (uint32_t hub = 0; hub < hubs->count; hub++) {
        const snl_wide *column = hubs->matrix + hub;
        const snl_wide arrivals =
            add_products(snl_wide_small(hub == start), column, stride, stays, 0, hub);
        stays[hub] = snl_wide_over(arrivals, column[hub * stride]);
    }
    for (uint32_t hub = hubs->count; hub-- > 0;) {
        stays[hub] =
            add_products(stays[hub], hubs->matrix + hub, stride, stays, hub + 1, hubs->count);
    }
}
