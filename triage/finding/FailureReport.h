#include "triage/finding/Reports.h"
