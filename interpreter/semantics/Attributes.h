// The attributes of functions, arguments, results, calls, globals and modules that bear on
// behaviour. docs/semantics/attributes.md gives the rules.
#pragma once

#include "interpreter/Model.h"
#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

/// What an attribute says.
enum class AttributeMeaning : uint8_t {
  /// Not in the table. It is ignored while a pass leaves it alone.
  Tag,
  /// It never changes behaviour.
  Hint,
  /// Code outside the module relies on it, as on a calling convention.
  Interface,
  /// It makes a function visible to the linker or to a runtime.
  Export,
  /// LLVM's linkage, which exports a function unless it lets an unused one be discarded.
  Linkage,

  // The rest are promises, which a pass may rely on or drop.
  /// Assay cannot tell whether it is kept.
  UncheckedPromise,
  Range,
  NoUndef,
  NoAlias,
  NoAccess,
  OnlyReads,
  OnlyWrites,
  /// `#llvm.memory_effects`
  MemoryEffects,
  /// "none", "read", "write" or "read-write"
  BufferAccess,
};

AttributeMeaning meaningOf(mlir::StringAttr name);

/// The discardable attributes. For an op of LLVM, also its own that do not have their default.
llvm::SmallVector<mlir::NamedAttribute, 0> attributesOfSymbol(mlir::Operation *op);

enum class ValuePlace : uint8_t { Argument, Result };

/// The attributes of one argument or result of a function or a call.
llvm::ArrayRef<mlir::NamedAttribute> attributesAt(mlir::Operation *op, ValuePlace place,
                                                  unsigned position);
bool hasValueAttributes(mlir::Operation *op, ValuePlace place);

/// Whether the attribute is a range or `noundef`, and has semantics on a value of this type.
bool isValuePromise(mlir::NamedAttribute attribute, mlir::Type type, const Model &model);

/// What the attributes of a function allow it to do to memory. None if they allow everything.
std::optional<core::MemoryAccesses> findAllowedAccesses(mlir::Operation *function,
                                                        const Model &model);
/// The positions of the memref and pointer arguments that have `llvm.noalias`.
llvm::SmallVector<unsigned, 0> findNoAliasArguments(mlir::Operation *function, const Model &model);

/// Whether an attribute makes the function visible outside the module, whatever its visibility.
bool isExportedByAttribute(mlir::Operation *function);

/// Whether the function's linkage lets the linker put another body in its place.
bool isInterposable(mlir::Operation *function);

/// The attributes of a function, a global or a module that no run or proof accounts for. `isKnown`
/// tells those that the op's own rule covers.
std::vector<core::UnmodelledAttribute>
findUnmodelledAttributes(mlir::Operation *op, llvm::function_ref<bool(mlir::StringAttr)> isKnown,
                         const Model &model);

/// An attribute on an argument or a result of a call that makes the call opaque, or null.
mlir::StringAttr findUnmodelledValueAttribute(mlir::Operation *call, const Model &model);

/// The width of `index` that a module's own data layout states.
std::optional<unsigned> findIndexWidth(mlir::Operation *module);

/// Whether the data layout of a module around the op says so.
bool isBigEndian(mlir::Operation *op);

/// Pairs of an op's name and an attribute's name.
using TagSet = llvm::DenseSet<std::pair<mlir::OperationName, mlir::StringAttr>>;

/// The tags without a dialect prefix that a pass may have added to an op, changed, or dropped from
/// an op that is still there.
TagSet findChangedTags(mlir::Operation *input, mlir::Operation *output);

} // namespace assay
