#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/Word.h"

#include "mlir/IR/Location.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>
#include <vector>

namespace assay::core {

/// Where an instruction came from.
struct Site {
  mlir::Operation *op = nullptr;
  /// Why a run that ends here does so, such as "division by zero".
  llvm::StringRef reason;
};

/// A type that the outside can supply and observe: a scalar, or a pointer to one.
struct BoundaryType {
  ScalarType scalar;
  bool isPointer = false;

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
  /// Absent if some type cannot cross the boundary.
  std::optional<Signature> signature;

  llvm::SmallVector<Reg, 4> parameters;
  std::vector<Instruction> code;
  /// Block 0 is the entry, and nothing jumps to it.
  std::vector<Block> blocks;
  /// A new frame is a copy of this, which has the constants in place.
  std::vector<Word> frame;
  std::vector<Reg> constants;
  std::vector<RegisterList> lists;
  std::vector<Reg> listedRegisters;

  llvm::ArrayRef<Instruction> instructions(BlockId block) const {
    return llvm::ArrayRef(code).slice(blocks[block].first, blocks[block].size);
  }
  llvm::ArrayRef<Reg> list(uint32_t index) const {
    return llvm::ArrayRef(listedRegisters).slice(lists[index].first, lists[index].size);
  }
};

enum class InitialValue : uint8_t {
  Constant,
  /// Any value, which each side picks for itself.
  Choice,
  /// Any value, which the outside picks for both sides.
  Extern,
};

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
};

} // namespace assay::core
