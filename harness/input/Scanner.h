#include "harness/input/Tokenizer.h"
