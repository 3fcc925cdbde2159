#include "harness/report/Formatting.h"
