// The generator's view of types: filters, shapes and slots.
#pragma once

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Value.h"

namespace assay::generate {

using TypeFilter = bool (*)(mlir::Type);

inline bool isAnyType(mlir::Type) { return true; }
inline bool isInteger(mlir::Type type) { return llvm::isa<mlir::IntegerType>(type); }
inline bool isIndex(mlir::Type type) { return llvm::isa<mlir::IndexType>(type); }
inline bool isIntegerOrIndex(mlir::Type type) { return isInteger(type) || isIndex(type); }
inline bool isFloat(mlir::Type type) {
  return type.isF32() || type.isF64() || type.isF16() || type.isBF16();
}
inline bool isScalar(mlir::Type type) { return isIntegerOrIndex(type) || isFloat(type); }
/// Whether a memref holds such elements as far apart as a vector does.
inline bool fillsItsBytes(mlir::Type type) {
  return isScalar(type) && (type.isIndex() || (type.getIntOrFloatBitWidth() >= 8 &&
                                               llvm::isPowerOf2_32(type.getIntOrFloatBitWidth())));
}
/// The types that a processor has instructions for.
inline bool isMachineInteger(mlir::Type type) {
  return isInteger(type) && fillsItsBytes(type) && type.getIntOrFloatBitWidth() <= 64;
}
inline bool isMachineFloat(mlir::Type type) { return type.isF32() || type.isF64(); }
inline bool isMachineNumber(mlir::Type type) {
  return isMachineInteger(type) || isMachineFloat(type);
}
inline bool isTensorOrVector(mlir::Type type) {
  return llvm::isa<mlir::RankedTensorType, mlir::VectorType>(type);
}
/// Whether values of the type are plain numbers, for which passing poison on does no harm.
inline bool isData(mlir::Type type) { return isScalar(type) || isTensorOrVector(type); }

/// The element type of a shaped value, or the type of a scalar.
inline mlir::Type elementOf(mlir::Value value) { return mlir::getElementTypeOrSelf(value); }

enum class Container : uint8_t { Tensor, Vector, MemRef };

/// The sizes of a tensor, vector or memref. An unknown size is `ShapedType::kDynamic`.
using Shape = llvm::SmallVector<int64_t, 4>;

/// The most elements of a new shaped value, which keeps runs short.
constexpr int64_t maxElements = 24;

inline bool isKnown(llvm::ArrayRef<int64_t> shape) {
  return llvm::none_of(shape, mlir::ShapedType::isDynamic);
}

/// The number of elements, with a guess for each unknown size.
inline int64_t likelyElements(llvm::ArrayRef<int64_t> shape) {
  constexpr int64_t likelySize = 3;
  int64_t count = 1;
  for (int64_t size : shape)
    count *= mlir::ShapedType::isDynamic(size) ? likelySize : size;
  return count;
}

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

} // namespace assay::generate
