#pragma once

#include "interpreter/semantics/Semantics.h"

namespace assay {

void addAffineSemantics(Semantics &semantics);
void addArithFloatSemantics(Semantics &semantics);
void addArithIntegerSemantics(Semantics &semantics);
void addBufferizationSemantics(Semantics &semantics);
void addControlFlowSemantics(Semantics &semantics);
void addFuncSemantics(Semantics &semantics);
void addIndexSemantics(Semantics &semantics);
void addLinalgSemantics(Semantics &semantics);
void addMathSemantics(Semantics &semantics);
void addMemRefSemantics(Semantics &semantics);
void addMemRefViewSemantics(Semantics &semantics);
void addMLProgramSemantics(Semantics &semantics);
void addPrintSemantics(Semantics &semantics);
void addScfSemantics(Semantics &semantics);
void addScfParallelSemantics(Semantics &semantics);
void addTensorSemantics(Semantics &semantics);
void addUBSemantics(Semantics &semantics);
void addUtilSemantics(Semantics &semantics);
void addVectorSemantics(Semantics &semantics);
void addVectorArithmeticSemantics(Semantics &semantics);
void addVectorMaskSemantics(Semantics &semantics);
void addVectorMemorySemantics(Semantics &semantics);

} // namespace assay
