// The ops, types and attributes of the util dialect.
#pragma once

#include "dialect/UtilDialect.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#define GET_TYPEDEF_CLASSES
#include "dialect/UtilTypes.h.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/UtilAttrs.h.inc"

#define GET_OP_CLASSES
#include "dialect/UtilOps.h.inc"

namespace assay::util {

using SymbolLookUp =
    llvm::function_ref<mlir::Operation *(mlir::Operation *from, mlir::FlatSymbolRefAttr)>;

/// Makes a load or a store through a known address direct, and erases a store of what was just
/// loaded from its global.
mlir::LogicalResult simplifyAccess(mlir::RewriterBase &rewriter, mlir::Operation *op,
                                   SymbolLookUp lookUp);

} // namespace assay::util
