// Casts, often in pairs that lead back to the first type or on to a third type.
#pragma once

#include "fuzz/generate/dialects/Flags.h"

namespace assay::generate {

struct Cast {
  llvm::StringRef name;
  unsigned weight;
  bool (*converts)(mlir::Type from, mlir::Type to);
  mlir::Value (*create)(Draft &, mlir::Value, mlir::Type to);
};

template <typename Op>
mlir::Value createCast(Draft &draft, mlir::Value value, mlir::Type to) {
  return createWithFlags<Op>(draft, to, value);
}

template <typename Op>
constexpr Cast castOf(unsigned weight, decltype(Cast::converts) converts,
                      decltype(Cast::create) create = createCast<Op>) {
  return {Op::getOperationName(), weight, converts, create};
}

inline bool convertsIndex(mlir::Type from, mlir::Type to) {
  return (isIndex(from) && isInteger(to)) || (isInteger(from) && isIndex(to));
}

llvm::ArrayRef<Cast> arithCasts();

/// Adds an entry for each of `casts`, which any of the others may follow. `casts` must outlive
/// `table`.
void addCasts(Table &table, llvm::ArrayRef<Cast> family);

} // namespace assay::generate
