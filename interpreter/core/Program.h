#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/MemoryAccesses.h"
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

/// The MLIR op that an instruction was lowered from.
struct Site {
  mlir::Operation *op = nullptr;
  /// Why a run that ends here does so, such as "division by zero".
  llvm::StringRef reason;
  /// How many opaque ops of the function enclose the instruction. Each may run it many times.
  unsigned opaqueDepth = 0;
};

/// A type that the environment can supply and observe: a scalar, a tensor or a vector, an opaque
/// type, a pointer to a scalar, or a memref.
struct BoundaryType {
  /// The type of the value or of the pointee. An array type for a shaped value.
  ScalarType scalar;
  bool isPointer = false;
  /// Unlike a caller or an external function, an opaque op may supply poison.
  bool mayBePoison = false;
  /// The MLIR type, if it is shaped or opaque. Otherwise null.
  mlir::Type type = nullptr;

  /// Null unless the type is shaped. The dynamic numbers of the `Layout` then take further
  /// registers.
  mlir::ShapedType shape() const {
    return scalar.isArray() ? mlir::cast_if_present<mlir::ShapedType>(type) : nullptr;
  }
  /// Null for the default space, and for anything but a memref.
  mlir::Attribute memorySpace() const {
    const auto memref = mlir::dyn_cast_if_present<mlir::MemRefType>(type);
    return memref ? memref.getMemorySpace() : nullptr;
  }
  bool isMemRef() const { return isPointer && scalar.isArray(); }
  bool isOpaque() const { return type && !scalar.isArray(); }
  bool operator==(const BoundaryType &) const = default;
};

struct Signature {
  llvm::SmallVector<BoundaryType, 4> arguments;
  llvm::SmallVector<BoundaryType, 2> results;

  /// Whether a pointer to a scalar is passed or returned.
  bool hasScalarPointer() const {
    return llvm::any_of(llvm::concat<const BoundaryType>(arguments, results),
                        [](BoundaryType type) { return type.isPointer && !type.isMemRef(); });
  }
  bool operator==(const Signature &) const = default;
};

/// A range of instructions in `Function::code` that ends with a terminator.
struct Block {
  uint32_t first = 0;
  uint32_t size = 0;
};

/// A range of registers in `Function::listedRegisters`.
using RegisterList = Block;

/// Basic blocks of instructions over a frame of registers. Calls to the environment are functions
/// too, so that a trace can name them.
struct Function {
  /// Qualified by the names of the modules around it. Empty for an initializer.
  std::string name;
  mlir::Operation *op = nullptr;
  /// The environment implements the function, whose body has one `Event`.
  bool isExternal = false;
  /// The function is one of `Program::prints`.
  bool isPrint = false;
  /// The function is external, and gives results without seeing or writing memory, or calling back.
  bool onlyAnswers = false;
  /// The function is one of `Program::opaqueEvents`, and its op refers to a symbol.
  bool namesSymbol = false;
  /// The function is one of `Program::opaqueEvents`, and its op can do no more than a call could.
  /// A concrete run goes on past it, and `Assumption::BorrowedBuffers` covers it.
  bool isPlainOpaqueOp = false;
  /// Absent if the environment cannot supply or observe one of the types.
  std::optional<Signature> signature;
  /// The positions of the arguments that the function declares to overlap no other memory.
  llvm::SmallVector<unsigned, 0> noAliasArguments;
  /// What the function's attributes allow it to do to memory. None if they allow everything.
  std::optional<MemoryAccesses> allowedAccesses;
  /// Describes the first op that visits more elements than any run could. Empty if none does.
  std::string hugeOp;

  llvm::SmallVector<Reg, 4> parameters;
  std::vector<Instruction> code;
  /// Block 0 is the entry, and nothing jumps to it.
  std::vector<Block> blocks;
  /// The initial contents of each frame, with the constants in place.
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
  /// Tables with the same identity have equal elements, even across the two sides.
  const void *identity = nullptr;
  /// Null if the elements are not known, as for an elided constant.
  std::function<llvm::APInt(int64_t position)> at;
  bool isSplat = false;
  /// If the elements are not known: a hash of the constant that is the same in every process.
  uint64_t seed = 0;
};

enum class InitialValue : uint8_t {
  Constant,
  /// Any value, which each side picks for itself.
  Choice,
  /// Any value, which the environment picks for both sides.
  Extern,
  /// Poison in every element of a buffer.
  Poison,
};

/// A value that takes several registers is stored in as many consecutive globals.
struct Global {
  std::string name;
  mlir::Operation *op = nullptr;
  ScalarType type;
  bool isMutable = false;
  bool holdsReference = false;
  /// Whether the module spells out an initial value.
  bool hasInitialValue = false;
  InitialValue initial = InitialValue::Constant;
  llvm::APInt constant;
  /// How many initializers stand above the global, if IREE's start-up order rules apply to it.
  std::optional<uint32_t> initializersAbove;
  /// The MLIR type, if it has a static shape or is opaque. Otherwise null.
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

/// An attribute of a symbol or a module that may change behaviour, though not in the core IR.
struct UnmodelledAttribute {
  /// What a pass may do with it.
  enum class Freedom : uint8_t { MustKeep, MayDrop, MayAdd };

  mlir::NamedAttribute attribute;
  /// Such as "argument 0". Empty for an attribute of the op itself.
  std::string place;
  Freedom freedom;
};

/// A named op of the module.
struct Symbol {
  enum class Kind : uint8_t { Function, Global, Module, Opaque };

  std::string name;
  mlir::Operation *op = nullptr;
  Kind kind = Kind::Opaque;
  /// The environment reaches the symbol.
  bool isPublic = false;
  /// The symbol is public only as a declaration, or through an attribute. MLIR takes it for
  /// private, and so may erase it.
  bool looksPrivate = false;
  /// The `FunctionId` or the `GlobalId`.
  uint32_t id = 0;
  /// The type that users of a function or a global rely on.
  mlir::Type type;
  std::vector<UnmodelledAttribute> attributes = {};
};

/// A module lowered to the core IR, which is all that the interpreter and the prover read.
/// Builder.h describes its memory model. A program points into its module, which must outlive it.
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
  /// Descriptions of the types and constants that have no semantics.
  llvm::SetVector<llvm::StringRef> opaqueValues;
  /// The element types of the memory that starts uninitialized.
  llvm::SmallVector<ScalarType, 2> uninitializedTypes;
  /// Whether `Model::abstractsLargeOps` would change the lowering.
  bool hasLargeOps = false;
  /// How many sums and products of floats leave their order open.
  unsigned unorderedReductions = 0;
  /// Some memrefs may or may not alias, so a proof may do better with `Model::abstractsMemory`.
  bool hasOpenAliasing = false;
  /// Set for the output of a check, which must be right whether or not a lent buffer aliases. The
  /// input may be taken to copy what it lends, since refinement needs only one of its choices.
  bool mustAllowForAliases = false;
  unsigned indexWidth = 64;
  /// The attributes of each module, by the prefix of the names in it. That of the root is empty.
  std::vector<std::pair<std::string, std::vector<UnmodelledAttribute>>> moduleAttributes;
  /// How many nested modules have no name.
  size_t unnamedModules = 0;
  std::vector<Site> sites;
  std::vector<Symbol> symbols;
  llvm::StringMap<uint32_t> symbolsByName;
  /// The unnamed ops of the module that have no semantics.
  std::vector<mlir::Operation *> unnamedOpaqueOps;

  bool knowsAllConstants() const {
    return llvm::all_of(tables, [](const Table &table) { return table.at != nullptr; });
  }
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
