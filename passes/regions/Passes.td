include "passes/Options.td"
