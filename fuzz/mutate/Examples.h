// Generation from examples, for the dialects that have no generator entries. Any op of the seeds
// shows a valid combination of a name, attributes, types and regions. The mutator varies and
// recombines those, and the verifier of the transform under test rejects what does not fit.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/StringSet.h"

#include <map>
#include <random>

namespace assay {

/// The ops that were harvested from seeds, in a form that belongs to no context.
class Examples {
public:
  /// Harvests the module's ops of the dialects that `isWanted` accepts.
  void add(mlir::ModuleOp module, llvm::function_ref<bool(llvm::StringRef)> isWanted);

  bool empty() const { return names.empty(); }
  /// The names of the harvested ops, in the order in which they were first seen.
  llvm::ArrayRef<std::string> opNames() const { return names; }
  /// The names of all ops in the modules that hold a harvested one.
  const llvm::StringSet<> &surroundingOps() const { return surrounding; }

  /// Whether new modules take ops from the generator too, and not from the examples alone.
  bool mixesWithGenerator = true;

private:
  friend class ExampleModules;

  struct Place {
    size_t module;
    /// In the order of `statementsOf`.
    size_t op;
  };

  std::vector<std::string> texts;
  std::vector<std::string> names;
  llvm::StringMap<std::vector<Place>> byName;
  /// By the types of the operands and the results.
  llvm::StringMap<std::vector<Place>> bySignature;
  llvm::StringSet<> seen;
  llvm::StringSet<> surrounding;
};

/// The examples in one context, each parsed on first use. Each `pick` gives null if nothing fits.
class ExampleModules {
public:
  /// Both arguments must outlive this.
  ExampleModules(const Examples &examples, mlir::MLIRContext &context)
      : examples(examples), context(context) {}

  mlir::ModuleOp pickModule(std::mt19937_64 &random);
  /// Each name has the same chance, however often the seeds use it.
  mlir::Operation *pickOp(std::mt19937_64 &random);
  /// An op from one type of numbers to another.
  mlir::Operation *pickConversion(std::mt19937_64 &random);
  mlir::Operation *pickNamedLike(mlir::Operation *op, std::mt19937_64 &random);
  mlir::Operation *pickTypedLike(mlir::Operation *op, std::mt19937_64 &random);

  const Examples &examples;

private:
  struct Parsed {
    mlir::OwningOpRef<mlir::ModuleOp> module;
    llvm::SmallVector<mlir::Operation *, 0> ops;
  };

  const Parsed &parsed(size_t module);
  mlir::Operation *pick(const llvm::StringMap<std::vector<Examples::Place>> &index,
                        llvm::StringRef key, std::mt19937_64 &random);

  mlir::MLIRContext &context;
  std::map<size_t, Parsed> modules;
};

} // namespace assay
