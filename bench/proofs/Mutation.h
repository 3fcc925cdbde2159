#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <optional>

namespace assay::bench {

enum class Mutation : uint8_t { Constant, Operand, Predicate, BranchTarget, SwappedArms };

llvm::StringRef spell(Mutation mutation);

struct Mutant {
  Mutation mutation;
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

/// A copy that differs in one place and still verifies, if one is found.
std::optional<Mutant> mutate(mlir::ModuleOp original, uint64_t seed);

} // namespace assay::bench
