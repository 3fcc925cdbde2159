#include "harness/transform/ToolTransform.h"
