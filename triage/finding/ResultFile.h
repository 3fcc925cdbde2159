#include "triage/finding/OutputFiles.h"
