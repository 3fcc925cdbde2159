// Everything that the generator can make, as one list of weighted entries.
#pragma once

#include "fuzz/generate/Types.h"

#include "mlir/IR/MLIRContext.h"
#include "mlir/Support/TypeID.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace assay::generate {

class Draft;
class Table;

/// Where in a module an entry goes.
enum class Role : uint8_t {
  /// At the top level, such as a global.
  Declaration,
  /// A public function. The entry's precondition must always hold.
  EntryPoint,
  /// At the end of the current block.
  Statement,
};

using OpNames = llvm::SmallVector<llvm::StringRef, 2>;
using Precondition = std::function<bool(const Draft &)>;
using Emitter = std::function<void(Draft &)>;

/// One step that the generator can take: an emitter, and when and how often to run it.
struct Entry {
  /// The ops that the entry needs. The table drops the entry unless all their dialects are allowed.
  OpNames ops;
  /// Whether the emitter can run at the insertion point, such as `always` or `needsType(...)`.
  Precondition precondition;
  /// Relative to the other entries of its role: about 30 for a common op, and 5 for a rare one.
  unsigned weight = 1;
  /// Builds the ops. It must not fail once the precondition holds.
  Emitter emit;
  Role role = Role::Statement;
  /// The percentage of modules that may hold the entry. The other modules are just as they would be
  /// if the table lacked it. The entries of an aim ignore this field.
  unsigned share = 100;
};

inline bool always(const Draft &) { return true; }

template <typename... Ops>
OpNames namesOf() {
  return {Ops::getOperationName()...};
}

/// A dialect and the function that adds its entries.
struct DialectSupport {
  llvm::StringRef name;
  mlir::TypeID id;
  std::function<void(mlir::MLIRContext &)> load;
  std::function<void(Table &)> addEntries;
  /// Whether only the modules that go beyond scalars draw these entries.
  bool isShaped = false;

  template <typename Dialect>
  static DialectSupport of(std::function<void(Table &)> addEntries) {
    return {Dialect::getDialectNamespace(), mlir::TypeID::get<Dialect>(),
            [](mlir::MLIRContext &context) { context.loadDialect<Dialect>(); },
            std::move(addEntries)};
  }

  /// For a dialect without C++ classes, whose ops are made by name.
  static DialectSupport unregistered(llvm::StringRef name,
                                     std::function<void(Table &)> addEntries) {
    return {name, mlir::TypeID(),
            [](mlir::MLIRContext &context) { context.allowUnregisteredDialects(); },
            std::move(addEntries)};
  }
};

/// Steers a module toward one kind of pass, with entries for the patterns that such a pass rewrites
/// and for near misses that it must leave alone.
struct Aim {
  llvm::StringRef name;
  void (*addEntries)(Table &);
  /// The percentage of modules that draw this aim when the options name none.
  unsigned share;
  /// The percentage of statements that are the aim's entries. Declarations nearly always are.
  unsigned statementRate;
  unsigned minDeclarations;
  unsigned maxDeclarations;
};

/// What the choice of operands needs from shaped/, which is built on top of it.
struct ShapedHooks {
  mlir::ShapedType (*drawShapedType)(Draft &);
  mlir::Value (*makeShaped)(Draft &, mlir::ShapedType);
  mlir::Value (*pickAlike)(Draft &, mlir::Value like, Slot element);
};

/// The entries that the options allow, grouped by dialect and by aim. Their order matters: it
/// decides which module given bytes stand for.
class Table {
public:
  struct AimedEntries {
    Aim aim;
    std::vector<Entry> entries;
  };

  /// Holds the entries of `allowed` and of `aims`, and no op of another dialect.
  Table(std::vector<DialectSupport> allowed, llvm::ArrayRef<Aim> aims, unsigned shapedShare,
        unsigned uncommonShare, bool allowsHazards, ShapedHooks shapedHooks);

  /// Adds an entry. Call it only from the `addEntries` of a dialect or an aim.
  void add(Entry entry);

  template <typename Dialect>
  bool allows() const {
    return llvm::any_of(allowed, [id = mlir::TypeID::get<Dialect>()](const DialectSupport &each) {
      return each.id == id;
    });
  }

  bool allows(llvm::StringRef dialect) const;

  llvm::ArrayRef<DialectSupport> dialects() const { return allowed; }
  /// The entries that `dialects()[dialect]` added.
  llvm::ArrayRef<Entry> entriesOf(size_t dialect) const { return entries[dialect]; }
  /// The aims that have an entry in the allowed dialects.
  llvm::ArrayRef<AimedEntries> aims() const { return aimed; }

  /// The percentage of the modules without an aim that go beyond scalars.
  const unsigned shapedShare;
  /// The `Entry::share` of the ops that few passes rewrite.
  const unsigned uncommonShare;
  /// See `GeneratorOptions::allowsHazards`.
  const bool allowsHazards;
  const ShapedHooks shapedHooks;

private:
  std::vector<DialectSupport> allowed;
  std::vector<std::vector<Entry>> entries;
  std::vector<AimedEntries> aimed;
  /// The entries so far of the dialect or aim that is being added.
  std::vector<Entry> added;
};

} // namespace assay::generate
