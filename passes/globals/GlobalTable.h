#pragma once

#include "passes/globals/GlobalKind.h"
#include "passes/globals/SymbolReferences.h"

#include "llvm/ADT/SmallVector.h"

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace assay::globals {

/// Numbers the ops that stand directly in the initializers' entry blocks, in the order in which
/// they run. Code that such an op contains or calls shares its time.
using Time = uint32_t;
constexpr Time beforeStartUp = 0;
constexpr Time afterStartUp = std::numeric_limits<Time>::max();

/// The times at which an op may run.
struct TimeRange {
  Time earliest = afterStartUp;
  Time latest = afterStartUp;

  bool touchesStartUp() const { return earliest != afterStartUp; }
  bool endsWithStartUp() const { return latest != afterStartUp; }
};

/// Works out when each function may run, from the references between functions.
class Timeline {
public:
  using FunctionIndex = uint32_t;

  explicit Timeline(size_t functionCount) : functions(functionCount) {}

  void addReference(FunctionIndex from, FunctionIndex to) { functions[from].named.push_back(to); }
  /// Start-up code, or something that is not understood, names a function.
  void addStartUpReference(Time time, FunctionIndex to) { roots.emplace_back(time, to); }
  /// The function is public, or can be kept as a value and called at any later time.
  void markCallableLater(FunctionIndex function) { callableLater.push_back(function); }

  /// Takes linear time, but for sorting. A function that nothing reaches counts as running later.
  void solve();
  TimeRange timeRangeOf(FunctionIndex function) const { return functions[function].timeRange; }

private:
  struct Function {
    llvm::SmallVector<FunctionIndex, 2> named;
    TimeRange timeRange;
  };

  /// Sets `end` of the span of each function that `root` reaches and that is not yet `visited`.
  void spread(FunctionIndex root, Time TimeRange::*end, Time time, std::vector<bool> &visited);

  std::vector<Function> functions;
  std::vector<std::pair<Time, FunctionIndex>> roots;
  std::vector<FunctionIndex> callableLater;
};

struct Global {
  /// Null once the global is erased.
  mlir::Operation *op;
  const GlobalKind *kind;
  /// The environment, or an enclosing module, can name the global.
  bool isVisible;
  /// The global's address is taken, or something names it in a way that is not understood.
  bool escapes = false;
  /// A discardable attribute names the global.
  bool isMentioned = false;
  /// By role, in no particular order.
  std::array<llvm::SmallVector<mlir::Operation *, 1>, 3> users = {};

  llvm::ArrayRef<mlir::Operation *> usersIn(Role role) const {
    return users[static_cast<size_t>(role)];
  }
  llvm::ArrayRef<mlir::Operation *> loads() const { return usersIn(Role::Load); }
  llvm::ArrayRef<mlir::Operation *> stores() const { return usersIn(Role::Store); }
};

/// One op's use of a global.
struct Access {
  Global *global = nullptr;
  Role role = Role::Load;
  /// The op stands directly in an initializer's entry block, so start-up cannot end without it.
  bool isUnconditional = false;
  TimeRange timeRange = {};
  /// The function or initializer around the op.
  mlir::Operation *callable = nullptr;
};

/// The analysis behind folding and hoisting: the globals of a module and of those nested in it,
/// with every access to each and when it may run. Rewrites keep the table up to date.
class GlobalTable {
public:
  explicit GlobalTable(mlir::ModuleOp root);

  /// In the order of the text, so that pointers into it compare as positions do.
  llvm::MutableArrayRef<Global> globals() { return allGlobals; }
  /// Null unless the op is a load, a store or a handle.
  const Access *find(mlir::Operation *op) const;
  TimeRange timeRangeOf(mlir::Operation *access) const { return find(access)->timeRange; }
  TimeRange timeRangeOfFunction(mlir::Operation *function) const;
  /// The first time at which start-up may hand control to the environment.
  Time firstCall() const { return firstCallTime; }
  /// Some op may write through a pointer, which the environment can aim at a public mutable global.
  bool storesIndirectly() const { return hasIndirectStore; }

  /// The root is inside another op, whose code the table does not see.
  bool isNested() const { return rootIsNested; }

  void add(mlir::Operation *op, const Access &access);
  /// Records that the op now accesses `global`.
  void move(mlir::Operation *op, Global &global);
  /// Call after an op has left the region of a branch that is gone.
  void noteMoved(mlir::Operation *op);
  /// Call before erasing any op.
  void forget(mlir::Operation *op);
  /// Updates the attributes that mention the keys of `newNames`. Call before erasing those globals.
  void renameMentions(const llvm::DenseMap<mlir::Operation *, mlir::StringAttr> &newNames);

private:
  class Scanner;

  struct Entry {
    Access access;
    /// The op's index in its global's list of users.
    uint32_t position;
  };

  void removeAccess(mlir::Operation *op);

  SymbolReferences references;
  std::vector<Global> allGlobals;
  llvm::DenseMap<mlir::Operation *, Timeline::FunctionIndex> functions;
  Timeline timeline{0};
  llvm::DenseMap<mlir::Operation *, Entry> entries;
  /// The ops that mention a global, each with its module.
  llvm::DenseMap<mlir::Operation *, mlir::ModuleOp> mentioners;
  Time firstCallTime = afterStartUp;
  bool hasIndirectStore = false;
  bool rootIsNested;
};

} // namespace assay::globals
