// What the entries for the ops of the llvm dialect share.
#pragma once

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace assay::generate {

/// Adds an entry for a few of the modules that have such a type. Its guards may use arith.
void addLlvmOp(Table &table, OpNames ops, TypeFilter accepts, unsigned weight, Emitter emit);

void addLlvmMemoryEntries(Table &table);
void addLlvmScalarEntries(Table &table);
void addLlvmStructureEntries(Table &table);

inline mlir::Value makeLlvmInteger(Draft &draft, unsigned width, int64_t value) {
  return draft.create<mlir::LLVM::ConstantOp>(draft.builder.getIntegerType(width), value);
}

/// A vector whose lanes are inserted one by one.
mlir::Value makeLlvmVector(Draft &draft, int64_t lanes, Slot element);
/// Offers one lane of the vector.
void offerLlvmLane(Draft &draft, mlir::Value vector);

} // namespace assay::generate
