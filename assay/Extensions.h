#pragma once

#include "fuzz/generate/Table.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/DialectRegistry.h"

namespace assay {

/// What another project teaches Assay about its ops, from a plugin or linked in.
struct Extensions {
  /// The dialects that input may use besides upstream's and `util`.
  mlir::DialectRegistry dialects = mlir::DialectRegistry();
  Semantics semantics = Semantics::builtin();
  std::vector<generate::DialectSupport> generators;
};

} // namespace assay
