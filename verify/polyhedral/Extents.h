#pragma once

#include "verify/polyhedral/Model.h"

namespace assay::polyhedral {

/// Whether the output makes an array whose number of elements may overflow. That number is not
/// affine, but the input's never overflow. So it is enough if the sizes are within a constant of
/// those of one array of the input.
bool mayOutgrow(PolyhedralModel &output, PolyhedralModel &input);

} // namespace assay::polyhedral
