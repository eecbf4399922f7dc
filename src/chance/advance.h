// The loops that advance the occupancy. A distribution or a percentile spends its time here.
#ifndef SNL_CHANCE_ADVANCE_H
#define SNL_CHANCE_ADVANCE_H

#include "chance/occupancy.h"

// Makes moves until `until` have been made, or a fraction of at least `enough` has finished.
bool snl_advance_occupancy(snl_occupancy *occupancy, uint32_t until, double enough);

#endif
