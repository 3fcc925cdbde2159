#pragma once

#include "passes/globals/GlobalKind.h"
#include "passes/globals/References.h"
#include "passes/globals/Timeline.h"

#include <array>

namespace assay::globals {

struct Global {
  /// Null once it is erased.
  mlir::Operation *op;
  const GlobalKind *kind;
  /// The outside, or an enclosing module, can name it.
  bool isVisible;
  /// Its address is taken, or something names it in a way that is not understood.
  bool escapes = false;
  /// A discardable attribute names it.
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
  /// It stands directly in an initializer's entry block, so start-up cannot end without it.
  bool isUnconditional = false;
  Span span = {};
  /// The function or initializer around it.
  mlir::Operation *callable = nullptr;
};

/// The globals of a module and of those nested in it, with every use of each and when it may run.
/// Rewrites keep it up to date, so that it need not be built again after each.
class GlobalTable {
public:
  explicit GlobalTable(mlir::ModuleOp root);

  /// In the order of the text, so that pointers into it compare as positions do.
  llvm::MutableArrayRef<Global> globals() { return allGlobals; }
  /// Null unless the op is a load, a store or a handle.
  const Access *find(mlir::Operation *op) const;
  Span spanOf(mlir::Operation *access) const { return find(access)->span; }
  Span spanOfFunction(mlir::Operation *function) const;
  /// The first time at which start-up may hand control to the outside.
  Time firstCall() const { return firstCallTime; }
  /// Some op may write through a pointer, which the outside can aim at a public mutable global.
  bool storesIndirectly() const { return hasIndirectStore; }

  /// The root is inside another op, whose code the table does not see.
  bool isNested() const { return rootIsNested; }

  void add(mlir::Operation *op, const Access &access);
  /// Makes an access one of another global.
  void move(mlir::Operation *op, Global &global);
  /// Call before erasing any op.
  void forget(mlir::Operation *op);
  /// Call before erasing the globals that are its keys.
  void renameMentions(const llvm::DenseMap<mlir::Operation *, mlir::StringAttr> &newNames);

private:
  class Scanner;

  struct Entry {
    Access access;
    /// In its global's list of users.
    uint32_t position;
  };

  void removeAccess(mlir::Operation *op);

  References references;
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
