#pragma once

#include "passes/globals/GlobalTable.h"

#include "llvm/ADT/StringSet.h"

namespace assay::hoist {

/// What the caller vouches for, beyond what the ops' interfaces say.
struct Trust {
  /// Ops, usually unregistered, that have no effects and cannot fail, whatever they hold.
  llvm::StringSet<> pureOps;
  /// Pure ops whose result is cheaper to compute again than to keep.
  llvm::StringSet<> nonLeafOps;
  /// Nothing writes a `!util.buffer`, so one can serve every call.
  bool sharesBuffers = false;

  bool covers(mlir::Operation *op) const {
    const llvm::StringRef name = op->getName().getStringRef();
    return pureOps.contains(name) || nonLeafOps.contains(name);
  }
};

/// An op whose results are the same in every call: a root, or an op without effects whose
/// producers are all const-exprs. An op with regions is one const-expr, with all that it holds.
struct ConstExpr {
  mlir::Operation *op;
  /// A constant, or a load of a global that is fixed whenever the load can run.
  bool isRoot = false;
  /// Whether the op depends on any root. `tensor.empty` does not.
  bool hasRoots = false;
  /// Something that is not a const-expr uses a result.
  bool hasOtherUser = false;
  /// The const-exprs that give the op's operands and the values that its regions capture, once
  /// each.
  llvm::SmallVector<uint32_t, 2> producers = {};
  llvm::SmallVector<uint32_t, 2> consumers = {};
};

/// Finds the const-exprs of one function or initializer in one walk, in linear time and memory. The
/// walk enters control flow, but not other regions, which may be outlined later.
class ConstExprs {
public:
  /// Says whether a load is a root.
  using IsFixed = llvm::function_ref<bool(mlir::Operation *load)>;

  ConstExprs(mlir::Operation *callable, const globals::GlobalTable &table, IsFixed isFixed,
             const Trust &purity);

  /// Producers come before their consumers, and both name positions in this list.
  llvm::ArrayRef<ConstExpr> all() const { return expressions; }
  /// In the order of `all`. Searches on each call, since keeping every set would be quadratic.
  llvm::SmallVector<const ConstExpr *> rootsOf(const ConstExpr &expression) const;

private:
  class Finder;

  std::vector<ConstExpr> expressions;
};

/// The usual `IsFixed`: the global is immutable and does not escape, and no store can follow the
/// load.
class FixedGlobals {
public:
  explicit FixedGlobals(const globals::GlobalTable &table) : table(table) {}

  bool operator()(mlir::Operation *load);

private:
  const globals::GlobalTable &table;
  /// The time of each global's last store.
  llvm::DenseMap<const globals::Global *, globals::Time> lastStores;
};

/// The report of `assay-print-const-exprs`, without its heading.
void printConstExprs(const ConstExprs &constExprs, mlir::AsmState &names, llvm::raw_ostream &out);

} // namespace assay::hoist
