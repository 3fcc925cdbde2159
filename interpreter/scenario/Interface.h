#pragma once

#include "interpreter/scenario/Scenario.h"
