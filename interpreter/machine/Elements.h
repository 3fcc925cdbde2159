#pragma once

#include "interpreter/machine/Value.h"
