// What the generator remembers of the module's top level, so that it never looks a symbol up.
#pragma once

#include "fuzz/generate/Facts.h"
#include "fuzz/generate/Table.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

#include <deque>
#include <vector>

namespace assay::generate {

/// Something that values pass through: an argument, a result or a global. Whoever fills a slot
/// keeps its promise about poison, so whoever reads it can rely on that.
struct Slot {
  mlir::Type type;
  bool mayBePoison = false;

  bool operator==(const Slot &) const = default;
};
using Slots = llvm::SmallVector<Slot, 4>;

inline llvm::SmallVector<mlir::Type, 4> typesOf(llvm::ArrayRef<Slot> slots) {
  return llvm::to_vector<4>(llvm::map_range(slots, [](Slot slot) { return slot.type; }));
}

struct FunctionKind;

struct Function {
  const FunctionKind *kind;
  mlir::StringAttr name;
  bool isPublic = false;
  Slots parameters = {};
  Slots results = {};
  /// How many ops one call can run.
  unsigned cost = 0;

  mlir::FunctionType type() const {
    return mlir::FunctionType::get(name.getContext(), typesOf(parameters), typesOf(results));
  }
};

struct GlobalKind;

struct Global {
  const GlobalKind *kind;
  mlir::StringAttr name;
  Slot slot = {};
  bool isPublic = false;
  bool isMutable = false;
  /// May be null.
  mlir::TypedAttr initialValue = {};
  /// May be null. Only `util` has one.
  mlir::Attribute inliningPolicy = {};
};

/// A `memref.global`.
struct GlobalBuffer {
  mlir::StringAttr name;
  mlir::MemRefType type;
  Buffer buffer;
};

/// A type without constants, such as a pointer. It is only used once it is listed.
struct HandleType {
  mlir::Type type;
  /// Whether public and external functions may take and return it.
  bool mayLeaveModule;
  /// Makes a value of it from nothing.
  std::function<mlir::Value(Draft &)> make;
  /// Does something with a value of it that can be observed.
  void (*use)(Draft &, mlir::Value);
};

/// Only complete functions and initialized globals are listed. Code can therefore neither recurse
/// by accident nor, at start-up, reach a global that is defined further down.
struct Symbols {
  std::deque<Function> functions;
  std::deque<Global> globals;
  std::vector<GlobalBuffer> buffers;
  std::vector<HandleType> handleTypes;
  /// The globals before this one have had their chance of a load in a public function.
  size_t firstUnexposedGlobal = 0;
  unsigned nameCount = 0;

  const HandleType *findHandleType(mlir::Type type) const {
    auto found = llvm::find_if(handleTypes, [&](auto &each) { return each.type == type; });
    return found == handleTypes.end() ? nullptr : &*found;
  }
  /// Keeps the first of a type.
  void addHandleType(HandleType handle) {
    if (!findHandleType(handle.type))
      handleTypes.push_back(std::move(handle));
  }
};

} // namespace assay::generate
