// Everything that the generator can make, as one list of weighted entries.
#pragma once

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
  /// A public function. Its precondition must always hold.
  EntryPoint,
  /// At the end of the current block.
  Statement,
};

using OpNames = llvm::SmallVector<llvm::StringRef, 2>;
using Precondition = std::function<bool(const Draft &)>;
using Emitter = std::function<void(Draft &)>;

struct Entry {
  /// The ops that it cannot do without. It is left out unless all their dialects are allowed.
  OpNames ops;
  Precondition precondition;
  unsigned weight = 1;
  /// Cannot fail once the precondition holds.
  Emitter emit;
  Role role = Role::Statement;
  /// For a dialect's entry, the percentage of modules that may hold it. The others are just as they
  /// would be if the table lacked it.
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

/// The shapes that one kind of pass rewrites or must leave alone, and how to mix them in.
struct Aim {
  llvm::StringRef name;
  void (*addEntries)(Table &);
  /// The percentage of modules that draw this aim when all are open.
  unsigned share;
  /// How often, in percent, a statement is one of its entries. Declarations nearly always are.
  unsigned statementRate;
  unsigned minDeclarations;
  unsigned maxDeclarations;
};

class Table {
public:
  struct AimedEntries {
    Aim aim;
    std::vector<Entry> entries;
  };

  /// Holds the entries of `allowed` and of `aims`, and no op of another dialect.
  Table(std::vector<DialectSupport> allowed, llvm::ArrayRef<Aim> aims, unsigned shapedShare);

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

private:
  std::vector<DialectSupport> allowed;
  std::vector<std::vector<Entry>> entries;
  std::vector<AimedEntries> aimed;
  /// What `add` got from the dialect or aim whose turn it is.
  std::vector<Entry> added;
};

} // namespace assay::generate
