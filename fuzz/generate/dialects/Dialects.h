// The dialects that can be generated. Each function adds the entries of one file.
#pragma once

#include "fuzz/generate/Table.h"

namespace assay::generate {

std::vector<DialectSupport> supportedDialects();

void addAffineEntries(Table &table);
void addAffineKernelEntries(Table &table);
void addAffineLoopEntries(Table &table);
void addArithIntegerEntries(Table &table);
void addArithFloatEntries(Table &table);
void addArithCastEntries(Table &table);
void addArithCornerEntries(Table &table);
void addArithRangeEntries(Table &table);
void addBufferizationEntries(Table &table);
void addCfEntries(Table &table);
void addFuncEntries(Table &table);
void addIndexEntries(Table &table);
void addLinalgGenericEntries(Table &table);
void addLinalgNamedEntries(Table &table);
void addMathEntries(Table &table);
void addMemRefEntries(Table &table);
void addMemRefVariableEntries(Table &table);
void addMemRefViewEntries(Table &table);
void addMlProgramEntries(Table &table);
void addScfEntries(Table &table);
void addScfForEntries(Table &table);
void addScfKernelEntries(Table &table);
void addScfParallelEntries(Table &table);
void addScfTileEntries(Table &table);
void addTensorEntries(Table &table);
void addTensorLoopEntries(Table &table);
void addTensorShapeEntries(Table &table);
void addUbEntries(Table &table);
void addUtilEntries(Table &table);
void addVectorEntries(Table &table);
void addVectorMemoryEntries(Table &table);
void addVectorPrintEntries(Table &table);
void addVectorReductionEntries(Table &table);

} // namespace assay::generate
