#pragma once

#include "interpreter/semantics/Semantics.h"

namespace assay {

void addArithFloatSemantics(Semantics &semantics);
void addArithIntegerSemantics(Semantics &semantics);
void addControlFlowSemantics(Semantics &semantics);
void addFuncSemantics(Semantics &semantics);
void addIndexSemantics(Semantics &semantics);
void addMLProgramSemantics(Semantics &semantics);
void addScfSemantics(Semantics &semantics);
void addUBSemantics(Semantics &semantics);
void addUtilSemantics(Semantics &semantics);

} // namespace assay
