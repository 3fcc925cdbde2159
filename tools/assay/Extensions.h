// For programs that include it by this path.
#pragma once

#include "assay/Extensions.h"
