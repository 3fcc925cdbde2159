#include "triage/reduce/Minimize.h"
