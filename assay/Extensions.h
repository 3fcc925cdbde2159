#pragma once

#include "fuzz/generate/Table.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/DialectRegistry.h"

namespace assay {

/// What another project adds to Assay for its own ops, from a plugin or by linking.
struct Extensions {
  /// The dialects that input may use besides MLIR's and `util`.
  mlir::DialectRegistry dialects = mlir::DialectRegistry();
  Semantics semantics = Semantics::builtin();
  std::vector<generate::DialectSupport> generators;
};

} // namespace assay
