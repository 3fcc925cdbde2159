#pragma once

#include "fuzz/generate/Facts.h"
#include "fuzz/generate/Table.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

#include <deque>
#include <vector>

namespace assay::generate {

/// The type of an argument, a result or a global, with a promise about poison. Code that fills a
/// slot keeps the promise, so code that reads the slot can rely on it.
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
  /// May be null. Only `util.global` has an inlining policy.
  mlir::Attribute inliningPolicy = {};
};

/// A `memref.global`.
struct GlobalBuffer {
  mlir::StringAttr name;
  mlir::MemRefType type;
  Buffer buffer;
};

/// A type without constants, such as a pointer or a function type. Values of it occur only once it
/// is listed in `Symbols`.
struct HandleType {
  mlir::Type type;
  /// Whether public and external functions may take and return the type.
  bool mayLeaveModule;
  /// Makes a value of the type from nothing.
  std::function<mlir::Value(Draft &)> make;
  /// Does something observable with a value of the type.
  void (*use)(Draft &, mlir::Value);
};

/// The module's top-level symbols. Only complete functions and initialized globals are listed, so
/// code can neither recurse by accident nor, at start-up, reach a global that is defined further
/// down.
struct Symbols {
  std::deque<Function> functions;
  std::deque<Global> globals;
  std::vector<GlobalBuffer> buffers;
  std::vector<HandleType> handleTypes;
  /// The first of `globals` that `exposeGlobals` has not seen yet.
  size_t firstUnexposedGlobal = 0;
  unsigned nameCount = 0;

  const HandleType *findHandleType(mlir::Type type) const {
    auto found = llvm::find_if(handleTypes, [&](auto &each) { return each.type == type; });
    return found == handleTypes.end() ? nullptr : &*found;
  }
  /// Does nothing if the type is listed already.
  void addHandleType(HandleType handle) {
    if (!findHandleType(handle.type))
      handleTypes.push_back(std::move(handle));
  }
};

} // namespace assay::generate
