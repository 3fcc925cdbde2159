// Each edit returns false if it found no place for itself, and has then changed nothing.
#pragma once

#include "fuzz/mutate/Mutant.h"

namespace assay::mutate {

// Operands.cpp
bool rewireOperand(Mutant &mutant);
/// Gives an op one value twice, or a value that feeds another of its operands.
bool repeatOperand(Mutant &mutant);
bool makeOperandConstant(Mutant &mutant);
bool makeOperandArgument(Mutant &mutant);
bool returnValue(Mutant &mutant);

// Attributes.cpp
bool changeConstant(Mutant &mutant);
/// Such as a predicate, a position or a permutation.
bool changeAttribute(Mutant &mutant);
bool changeFlags(Mutant &mutant);

// Statements.cpp
/// For another op of its dialect that takes the same operands.
bool swapForSibling(Mutant &mutant);
bool bypassOp(Mutant &mutant);
bool dropOp(Mutant &mutant);
bool moveOp(Mutant &mutant);
bool addStatements(Mutant &mutant);
/// The copy may differ in one operand.
bool duplicateOp(Mutant &mutant);
/// Applies an op again, to its own result.
bool chainOp(Mutant &mutant);

// Crossover.cpp
/// Copies an op of `donor` with some of what feeds it, and connects that by types.
bool graftComputation(Mutant &mutant, mlir::ModuleOp donor);
bool graftFunction(Mutant &mutant, mlir::ModuleOp donor);

} // namespace assay::mutate
