// What happens between one hub and the next.
#ifndef SNL_CHANCE_EXCURSIONS_H
#define SNL_CHANCE_EXCURSIONS_H

#include "chance/model.h"

// Fills the hubs' matrix as snl_hub_row describes it.
bool snl_fill_hub_rows(const snl_model *model, snl_call *call);

#endif
