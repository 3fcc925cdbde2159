#pragma once

#include "interpreter/scenario/ScenarioPrinter.h"
