// Here x and y are in steps of the lattice, which are half a square, from a stroke's lower end. The
// upper end is at (2 * slant, 2 * rows).
#include "design/ink.h"

#include <stdlib.h>

// Ink fades to nothing at a distance of sqrt(8) steps, so it reaches under 3 rows past a stroke's
// end. Along a row it reaches at most sqrt(8 * 5) steps from a steep stroke. That is under 8 steps
// from the stroke's centre in that row, even when the centre is truncated to a whole step.
enum { BLUR_SQUARED = 8, BLUR_ROWS = 2, BLUR_COLUMNS = 7, INK_MARGIN = BLUR_COLUMNS };

// The ink at a point, indexed by twice its squared distance from the stroke.
static const uint8_t body_ink[2 * BLUR_SQUARED] = {32, 30, 25, 19, 14, 10, 7, 5,
                                                   4,  3,  2,  2,  1,  1,  1, 1};

// Extra ink round each end, indexed by squared distance, since a player must see where a jump
// starts and ends.
static const uint8_t end_ink[BLUR_SQUARED] = {32, 24, 12, 6, 3, 1, 0, 0};

bool snl_ink_create(snl_ink *ink, int32_t rows, int32_t columns, snl_call *call) {
    ink->width = 2 * (columns + INK_MARGIN);
    ink->points = snl_take_zeroed(call, 2 * (size_t)(rows + INK_MARGIN), (size_t)ink->width);
    return ink->points != NULL;
}

// The lattice's row at `y`, from its left edge.
static uint8_t *ink_row(const snl_ink *ink, snl_stroke stroke, int32_t y) {
    return ink->points + (INK_MARGIN + 2 * stroke.row + y) * ink->width;
}

// With d = (slant, rows), the dot product of (x, y) and d runs from 0 to 2|d|^2 along the stroke,
// and their cross product is |d| times the distance from it.
static int32_t ink_at(snl_stroke stroke, int64_t x, int64_t y) {
    const int64_t d_squared = stroke.rows * stroke.rows + stroke.slant * stroke.slant;
    const int64_t dot = x * stroke.slant + y * stroke.rows;
    const int64_t cross = x * stroke.rows - y * stroke.slant;
    if (cross * cross >= BLUR_SQUARED * d_squared) {
        return 0;
    }
    if (dot > d_squared) { // measure from the nearer end
        x -= 2 * stroke.slant;
        y -= 2 * stroke.rows;
    }
    const int64_t to_end = x * x + y * y;
    const bool is_beside = dot >= 0 && dot <= 2 * d_squared;
    const int64_t to_body = is_beside ? 2 * cross * cross / d_squared : 2 * to_end;
    return (to_body < 2 * BLUR_SQUARED ? body_ink[to_body] : 0) +
           (to_end < BLUR_SQUARED ? end_ink[to_end] : 0);
}

// A point's ink wraps round at 256 and is not capped, so taking ink away is always exact. Wrapping
// needs several jumps or blots on one point, and can only make the layout less tidy.
void snl_ink_paint(snl_ink *ink, snl_stroke stroke, int32_t sign) {
    const int32_t top = 2 * stroke.rows;
    // A stroke that is not steep is painted across its whole width.
    const bool is_steep = stroke.rows >= 1 && abs(stroke.slant) <= top;
    const int32_t reach = BLUR_COLUMNS + (is_steep ? 0 : abs(stroke.slant));
    for (int32_t y = -BLUR_ROWS; y <= top + BLUR_ROWS; y++) {
        const int32_t height = y < 0 ? 0 : y > top ? top : y;
        const int32_t centre = is_steep ? height * stroke.slant / stroke.rows : stroke.slant;
        uint8_t *row = ink_row(ink, stroke, y) + INK_MARGIN + 2 * stroke.column;
        for (int32_t x = centre - reach; x <= centre + reach; x++) {
            row[x] = (uint8_t)(row[x] + sign * ink_at(stroke, x, y));
        }
    }
}

// A stroke across a blot costs more than one that crosses another stroke. With more ink than this,
// the jumps between many free squares would crowd each other.
void snl_ink_blot(snl_ink *ink, int32_t row, int32_t column) {
    static const uint8_t blot_ink[] = {68, 36, 18}; // at its middle, its edges and its corners
    for (int32_t y = -1; y <= 1; y++) {
        uint8_t *middle = ink_row(ink, (snl_stroke){.row = row}, y) + INK_MARGIN + 2 * column;
        for (int32_t x = -1; x <= 1; x++) {
            middle[x] = (uint8_t)(middle[x] + blot_ink[abs(x) + abs(y)]);
        }
    }
}

// Samples the ink where the stroke crosses each row of the lattice, between the two nearest points.
// Each sample is raised to the fourth power, so that one collision outweighs many neighbours. The
// samples at the ends count three times. SCALE only brings the total to the size that ink.h states.
int64_t snl_ink_under(const snl_ink *ink, snl_stroke stroke) {
    enum { PARTS = 16, END_WEIGHT = 3, SCALE = 1536 };
    const int32_t top = 2 * stroke.rows;
    SNL_ASSERT(top > 0);
    int64_t total = 0;
    for (int32_t y = 0; y <= top; y++) {
        const int32_t x =
            PARTS * (INK_MARGIN + 2 * stroke.column) + PARTS * y * stroke.slant / stroke.rows;
        const uint8_t *left = ink_row(ink, stroke, y) + x / PARTS;
        const int64_t sample = (left[0] * (PARTS - x % PARTS) + left[1] * (x % PARTS)) / PARTS;
        total += sample * sample * sample * sample * (y == 0 || y == top ? END_WEIGHT : 1);
    }
    // A slanting stroke's samples are further apart, so each stands for more of it.
    return total * (top + abs(stroke.slant)) / (SCALE * top);
}
