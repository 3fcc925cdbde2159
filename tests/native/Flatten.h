#pragma once

#include "interpreter/core/Program.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir {
class TypeConverter;
} // namespace mlir

namespace assay::native {

/// Copies the module of `program` into one without nested modules, `util` ops or `ml_program` ops,
/// which upstream cannot lower. Symbols are named as in Names.h. Of the program it reads only
/// which ops are the symbols, never what they were lowered to.
mlir::OwningOpRef<mlir::ModuleOp> flatten(mlir::ModuleOp module, const core::Program &program,
                                          const mlir::TypeConverter &toLLVM);

} // namespace assay::native
