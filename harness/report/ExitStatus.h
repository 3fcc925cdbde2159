#include "harness/CaseResult.h"
