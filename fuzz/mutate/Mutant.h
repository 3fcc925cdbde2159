// A module under mutation, and the steps that edits share.
#pragma once

#include "fuzz/generate/Generator.h"
#include "fuzz/mutate/Examples.h"

#include <random>

namespace assay::mutate {

/// What the mutants of one `Mutator` share.
struct MutatorContext {
  const Generator &generator;
  llvm::ArrayRef<llvm::StringRef> opNames;
  /// See `Mutator::onVerifying`.
  llvm::function_ref<void(bool)> onVerifying;
  ExampleModules *examples;
};

using OpFilter = llvm::function_ref<bool(mlir::Operation *)>;

/// Whether the custom syntax leaves out the op's body, so that an edit there would be lost.
bool hasUnprintedBody(mlir::Operation *op);
/// The ops inside the module's functions and the like, each before those in its regions.
llvm::SmallVector<mlir::Operation *, 128> statementsOf(mlir::ModuleOp module);
/// Values that dominate `op`, from the furthest to the nearest.
llvm::SmallVector<mlir::Value, 32> visibleAt(mlir::Operation *op);
bool isDefinedInside(mlir::Value value, mlir::Operation *op);
bool isTerminator(mlir::Operation *op);

/// A copy of a module that is being edited, with the random numbers and the steps that edits share.
class Mutant {
public:
  Mutant(mlir::ModuleOp module, const MutatorContext &context, std::mt19937_64 &random)
      : module(module), context(context), random(random) {}

  /// A number in [0, bound). The standard fixes the engine's output, but not a distribution's.
  size_t below(size_t bound) { return random() % bound; }
  /// One of `items`. Null if there are none.
  template <typename Range>
  auto among(const Range &items) {
    using Item = std::decay_t<decltype(items[0])>;
    return items.empty() ? Item() : items[below(items.size())];
  }
  std::vector<uint8_t> drawBytes(size_t count);

  /// Each `pick` function returns null if nothing fits.
  mlir::Operation *pickOp(OpFilter fits);
  mlir::OpOperand *pickOperand();
  mlir::Value pickVisible(mlir::Operation *at, mlir::Type type, mlir::Value other = nullptr);

  /// `drawAttribute` and `makeConstant` return null if the type has no constants.
  mlir::TypedAttr drawAttribute(mlir::Type type);
  mlir::Value makeConstant(mlir::Operation *before, mlir::Type type);
  /// A visible value, or else a constant. Null if there is neither.
  mlir::Value pickOrMake(mlir::Operation *before, mlir::Type type);

  /// Lets a later op use the result, or else returns it, so that it is not dead.
  void putToUse(mlir::OpResult result);
  /// Makes the function return `result` too. Fails unless `result` is defined in the only block of
  /// a function that nothing calls.
  bool addToResults(mlir::OpResult result);
  /// A new argument of the function around `op`. Null unless nothing calls that function.
  mlir::Value addArgument(mlir::Operation *op, mlir::Type type) const;
  /// The function around `op` if nothing names it, so that its type may change. Otherwise null.
  mlir::Operation *uncalledFunctionOf(mlir::Operation *op) const;

  bool verifies(mlir::Operation *op) const;

  const mlir::ModuleOp module;
  const MutatorContext &context;
  std::mt19937_64 &random;
};

/// Applies one random edit of Edits.cpp, which adds ops only if `mayGrow`. Returns false if a few
/// draws find none that applies.
bool applyAnyEdit(Mutant &mutant, bool mayGrow);

} // namespace assay::mutate
