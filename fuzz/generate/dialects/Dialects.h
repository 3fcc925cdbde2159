// The dialects that can be generated. Each function adds the entries of one file.
#pragma once

#include "fuzz/generate/Table.h"

namespace assay::generate {

std::vector<DialectSupport> supportedDialects();

void addArithIntegerEntries(Table &table);
void addArithFloatEntries(Table &table);
void addArithCastEntries(Table &table);
void addCfEntries(Table &table);
void addFuncEntries(Table &table);
void addIndexEntries(Table &table);
void addMlProgramEntries(Table &table);
void addScfEntries(Table &table);
void addScfForEntries(Table &table);
void addUbEntries(Table &table);
void addUtilEntries(Table &table);

} // namespace assay::generate
