// Every op of the util dialect. An op that declares no effects has unknown ones, so passes
// neither drop it nor move anything across it.

include "dialect/UtilFunctionOps.td"
include "dialect/UtilGlobalOps.td"
include "dialect/UtilValueOps.td"
