#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <optional>
#include <random>

namespace assay::bench {

/// The standard fixes its numbers, but not those of the distributions, hence `%`.
using Random = std::mt19937_64;

/// One of `items`, which must not be empty.
template <typename Range>
auto drawFrom(const Range &items, Random &random) {
  return *std::next(std::begin(items), random() % std::size(items));
}

struct Mutation {
  llvm::StringLiteral name;
  bool (*fits)(mlir::Operation *);
  /// A mutation may change nothing, or break the module.
  void (*apply)(mlir::Operation *, Random &);
};

/// They change a constant, an operand, a predicate or a branch.
llvm::ArrayRef<Mutation> valueMutations();
/// Those, and ones that change a map, a step or a slice, or drop or move an op.
llvm::ArrayRef<Mutation> kernelMutations();
/// Takes an index modulo 128, or modulo 131,072. With one seed, both choose the same index.
llvm::ArrayRef<Mutation> indexWrapping(bool isLate);

struct Mutant {
  /// The name of the `Mutation`.
  llvm::StringRef mutation;
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

/// A copy that differs in one place and still verifies, if one is found. If there is a filter, that
/// place is an op of the copy that passes it.
std::optional<Mutant> mutate(mlir::ModuleOp original, llvm::ArrayRef<Mutation> mutations,
                             uint64_t seed,
                             llvm::function_ref<bool(mlir::Operation *)> filter = nullptr);

} // namespace assay::bench
