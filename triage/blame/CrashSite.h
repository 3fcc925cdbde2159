#include "triage/signature/CrashSite.h"
