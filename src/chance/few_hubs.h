// An accelerator for snl_hubs_factor, when there are few hubs and plain doubles hold every chance.
// A mean is 10% faster for it on 100 squares, and 28% on 400.
#ifndef SNL_CHANCE_FEW_HUBS_H
#define SNL_CHANCE_FEW_HUBS_H

#include "chance/model.h"

// Gives the very same factors, or returns false and leaves the matrix as it was.
bool snl_factor_few_hubs(snl_model *model);

#endif
