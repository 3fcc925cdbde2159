// The kinds of pass that a module can be aimed at. Each function adds the entries of one file.
#pragma once

#include "fuzz/generate/Table.h"

namespace assay::generate {

std::vector<Aim> supportedAims();

/// Makes a small module around the entries of the draft's aim.
void fillAimedModule(Draft &draft);

void addConstantsAim(Table &table);
void addConstExprsAim(Table &table);
void addGlobalsAim(Table &table);
void addRegionsAim(Table &table);
void addSinkingAim(Table &table);

/// Defines values and uses them far away. Both sinking and isolating a region are about those.
void emitFarUses(Draft &draft);

} // namespace assay::generate
