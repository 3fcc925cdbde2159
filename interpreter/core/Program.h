#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/Word.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Location.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace assay::core {

/// Where an instruction came from.
struct Site {
  mlir::Operation *op = nullptr;
  /// Why a run that ends here does so, such as "division by zero".
  llvm::StringRef reason;
  /// How many opaque ops of its function are running it, each perhaps many times.
  unsigned opaqueDepth = 0;
};

/// A type that the outside can supply and observe: a scalar, a tensor or a vector, an opaque type,
/// a pointer to a scalar, or a memref.
struct BoundaryType {
  /// For a shaped type it is an array.
  ScalarType scalar;
  bool isPointer = false;
  /// Unlike a caller or an external function, an opaque op may supply poison.
  bool mayBePoison = false;
  /// Null unless it is shaped or opaque.
  mlir::Type type = nullptr;

  /// Null unless it is shaped. The numbers of its `Layout` then follow it in registers.
  mlir::ShapedType shape() const {
    return scalar.isArray() ? mlir::cast_if_present<mlir::ShapedType>(type) : nullptr;
  }
  bool isOpaque() const { return type && !scalar.isArray(); }
  bool operator==(const BoundaryType &) const = default;
};

struct Signature {
  llvm::SmallVector<BoundaryType, 4> arguments;
  llvm::SmallVector<BoundaryType, 2> results;

  bool operator==(const Signature &) const = default;
};

/// A run of instructions in `Function::code` that ends with a terminator.
struct Block {
  uint32_t first = 0;
  uint32_t size = 0;
};

/// A run of registers in `Function::listedRegisters`.
using RegisterList = Block;

struct Function {
  /// Qualified by the names of the modules around it. Empty for an initializer.
  std::string name;
  mlir::Operation *op = nullptr;
  /// Its body is one `Event`.
  bool isExternal = false;
  /// It is one of `Program::prints`.
  bool isPrint = false;
  /// It is one of `Program::opaqueEvents`, and its op refers to a symbol.
  bool namesSymbol = false;
  /// Absent if some type cannot cross the boundary.
  std::optional<Signature> signature;
  /// Its first op that visits more elements than any run could, in words. Empty if none does.
  std::string hugeOp;

  llvm::SmallVector<Reg, 4> parameters;
  std::vector<Instruction> code;
  /// Block 0 is the entry, and nothing jumps to it.
  std::vector<Block> blocks;
  /// A new frame is a copy of this, which has the constants in place.
  std::vector<Word> frame;
  std::vector<Reg> constants;
  std::vector<RegisterList> lists;
  std::vector<Reg> listedRegisters;
  /// The registers that hold block arguments, for reports to name.
  std::vector<std::pair<Slot, mlir::BlockArgument>> blockArguments;

  llvm::ArrayRef<Instruction> instructions(BlockId block) const {
    return llvm::ArrayRef(code).slice(blocks[block].first, blocks[block].size);
  }
  llvm::ArrayRef<Reg> list(uint32_t index) const {
    return llvm::ArrayRef(listedRegisters).slice(lists[index].first, lists[index].size);
  }
};

/// The elements of a constant, which are read where the module keeps them.
struct Table {
  ScalarType element;
  int64_t size = 0;
  /// Tables with the same one are equal, on either side.
  const void *identity = nullptr;
  /// Null if the elements are not known, as for an elided constant.
  std::function<llvm::APInt(int64_t position)> at;
  bool isSplat = false;
};

enum class InitialValue : uint8_t {
  Constant,
  /// Any value, which each side picks for itself.
  Choice,
  /// Any value, which the outside picks for both sides.
  Extern,
  /// For a buffer.
  Poison,
};

/// A global whose type takes several registers is that many of these in a row.
struct Global {
  std::string name;
  mlir::Operation *op = nullptr;
  ScalarType type;
  bool isMutable = false;
  bool holdsReference = false;
  /// Whether the module spells one out.
  bool hasInitialValue = false;
  InitialValue initial = InitialValue::Constant;
  llvm::APInt constant;
  /// How many initializers stand above it, if IREE's start-up order rules apply to it.
  std::optional<uint32_t> initializersAbove;
  /// Null unless it is of static shape, or opaque.
  mlir::Type declaredType = nullptr;
  Storage storage = Storage::Variable;
  /// What an array starts with, if not zeros or poison.
  std::optional<TableId> table = std::nullopt;
  llvm::Align alignment = {};

  BoundaryType boundaryType() const { return {.scalar = type, .type = declaredType}; }
  std::optional<int64_t> length() const {
    const mlir::ShapedType shape = boundaryType().shape();
    return shape ? std::optional(shape.getNumElements()) : std::nullopt;
  }
};

/// A named op of the module.
struct Symbol {
  enum class Kind : uint8_t { Function, Global, Module, Opaque };

  std::string name;
  mlir::Operation *op = nullptr;
  Kind kind = Kind::Opaque;
  bool isPublic = false;
  /// The `FunctionId` or the `GlobalId`.
  uint32_t id = 0;
  /// The type that users of a function or a global rely on.
  mlir::Type type;
};

/// A module lowered to the core IR. It points into the module, which must outlive it.
struct Program {
  std::vector<Function> functions;
  std::vector<Global> globals;
  /// In the order in which they run.
  std::vector<FunctionId> initializers;
  std::vector<Table> tables;
  /// External functions that stand for ops without semantics. Equal ops get equal names.
  std::vector<Function> opaqueEvents;
  /// External functions that stand for output. The name is the text, or the format of the values.
  std::vector<Function> prints;
  /// The types and constants without semantics, in words.
  llvm::SetVector<llvm::StringRef> opaqueValues;
  /// Whether `Model::abstractsLargeOps` bears on it.
  bool hasLargeOps = false;
  /// It has memrefs whose aliasing is not known, so that `Model::abstractsMemory` may do better.
  bool hasOpenAliasing = false;
  /// For the output of a check. The input may be taken to copy what it lends, since one of its
  /// choices is enough.
  bool mustAllowForAliases = false;
  /// Below the outermost.
  size_t unnamedModules = 0;
  std::vector<Site> sites;
  std::vector<Symbol> symbols;
  llvm::StringMap<uint32_t> symbolsByName;
  /// The unnamed ops of the module that have no semantics.
  std::vector<mlir::Operation *> strayOps;

  const Symbol *findSymbol(llvm::StringRef name) const {
    const auto found = symbolsByName.find(name);
    return found == symbolsByName.end() ? nullptr : &symbols[found->second];
  }
  const Symbol *findSymbol(llvm::StringRef name, Symbol::Kind kind) const {
    const Symbol *symbol = findSymbol(name);
    return symbol && symbol->kind == kind ? symbol : nullptr;
  }
  /// The globals that hold the parts of a symbol's value.
  llvm::iota_range<GlobalId> globalsOf(const Symbol &symbol) const {
    GlobalId end = symbol.id;
    while (end < globals.size() && globals[end].op == symbol.op)
      ++end;
    return llvm::seq(symbol.id, end);
  }
};

} // namespace assay::core
