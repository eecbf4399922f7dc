#include "chance/few_hubs.h"

#include "chance/quad.h"

// A row is the hubs and the ending column, with room for a last pair that hangs over.
enum { MOST_FEW_HUBS = 30, FEW_ROW = MOST_FEW_HUBS + 2 };

// Equation (5), as in hubs.c. Adding 0 where that skips a zero changes nothing, and costs less than
// the branch.
static void eliminate_in_doubles(double matrix[][FEW_ROW], uint32_t count) {
    for (uint32_t earlier = 0; earlier < count; earlier++) {
        double *earlier_row = matrix[earlier];
        double pivot = 0;
        for (uint32_t next = earlier + 1; next <= count; next++) {
            pivot += earlier_row[next];
        }
        earlier_row[earlier] = pivot;
        for (uint32_t hub = earlier + 1; hub < count; hub++) {
            double *row = matrix[hub];
            const double factor = row[earlier] /= pivot;
            for (uint32_t next = earlier + 1; next <= count; next += 2) {
                snl_half_quad onward;
                snl_half_quad entries;
                memcpy(&onward, earlier_row + next, sizeof onward);
                memcpy(&entries, row + next, sizeof entries);
                entries += factor * onward;
                memcpy(row + next, &entries, sizeof entries);
            }
        }
    }
}

// A product of two tidy numbers cannot underflow, and only finished entries are multiplied. So if
// all are tidy at the end, nothing was lost on the way: the first that was not would be among them.
bool snl_factor_few_hubs(snl_model *model) {
    const snl_hubs *hubs = &model->hubs;
    const uint32_t count = hubs->count;
    if (count > MOST_FEW_HUBS || !snl_model_allows(model, SNL_FAST_FEW_HUBS)) {
        return false;
    }
    double matrix[MOST_FEW_HUBS][FEW_ROW];
    int32_t scales = 0;
    for (uint32_t hub = 0; hub < count; hub++) {
        for (uint32_t next = 0; next <= count; next++) {
            matrix[hub][next] = snl_hub_row(hubs, hub)[next].value;
            scales |= snl_hub_row(hubs, hub)[next].scale;
        }
        matrix[hub][count + 1] = 0;
    }
    if (scales) {
        return false;
    }
    eliminate_in_doubles(matrix, count);
    int tidy = true;
    for (uint32_t hub = 0; hub < count; hub++) {
        for (uint32_t next = 0; next <= count; next++) {
            const double value = matrix[hub][next];
            tidy &= ((value >= 0x1p-128) & (value <= 0x1p128)) | (value <= 0);
        }
    }
    for (uint32_t hub = 0; tidy && hub < count; hub++) {
        for (uint32_t next = 0; next <= count; next++) {
            snl_hub_row(hubs, hub)[next].value = matrix[hub][next];
        }
    }
    return tidy && snl_model_takes(model, SNL_FAST_FEW_HUBS);
}
