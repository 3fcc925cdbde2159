#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <set>
#include <string>

namespace assay {

/// What a transform did to a module, such as "moves a load" or "replaces arith.shrsi". Computations
/// go by their names, and other ops by their roles, which are alike in all dialects. Ops are paired
/// by their locations where those match, and otherwise in order. `after` need not verify.
std::set<std::string> listChanges(mlir::ModuleOp before, mlir::ModuleOp after);

enum class Naming : uint8_t {
  ByRole,
  /// Where the pattern is not known or takes any op, only the ops tell one bug from the next. So
  /// this names an op with regions too, what feeds the op, and the kinds of affine division.
  Close,
};

/// The one of those that tells most about a reduced module. Empty if there is none.
std::string summarizeChange(mlir::ModuleOp before, mlir::ModuleOp after,
                            Naming naming = Naming::ByRole);

/// The same change, but alike for every op that may have been moved.
llvm::StringRef withoutMovedOp(llvm::StringRef change);

/// The changes of one family are what one bug looks like in different modules.
enum class ChangeFamily : uint8_t { MovesAnEffect, AltersAnEffect, LosesABlock };

/// Nothing for a change that may come with any bug.
std::optional<ChangeFamily> familyOf(llvm::StringRef change);
bool hasAnyOf(ChangeFamily family, const std::set<std::string> &changes);

/// Whether it names an op, and not a role.
inline bool namesAnOp(llvm::StringRef change) { return change.contains('.'); }

/// Whether the op writes output, which the outside sees as it does an external call.
bool prints(mlir::Operation *op);

} // namespace assay
