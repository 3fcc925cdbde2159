#pragma once

#include "interpreter/core/Layout.h"
