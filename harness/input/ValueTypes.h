#include "harness/input/InputLimits.h"
