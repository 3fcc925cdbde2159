#include "harness/input/ModuleIO.h"
