// The entries that arith and index have in common.
#pragma once

#include "fuzz/generate/dialects/Flags.h"

namespace assay::generate {

// Ops with two operands of one type.

/// Why an op is not defined for every second operand.
enum class Hazard : uint8_t { None, Shift, UnsignedDivision, SignedDivision };

struct BinaryOp {
  TypeFilter accepts;
  Hazard hazard;
  mlir::Operation *(*create)(Draft &, mlir::Value lhs, mlir::Value rhs);
};

void emitBinary(Draft &draft, const BinaryOp &op);

/// Adds an entry for each of `Ops`.
template <typename... Ops>
void addBinary(Table &table, TypeFilter accepts, unsigned weight, Hazard hazard = Hazard::None) {
  auto add = [&](llvm::StringRef name, decltype(BinaryOp::create) create) {
    table.add({{name}, needsType(accepts), weight, [=](Draft &draft) {
                 emitBinary(draft, {accepts, hazard, create});
               }});
  };
  (add(Ops::getOperationName(),
       [](Draft &draft, mlir::Value lhs, mlir::Value rhs) -> mlir::Operation * {
         return createWithFlags<Ops>(draft, lhs, rhs);
       }),
   ...);
}

// Casts, often in pairs that lead back to the first type or on to a third type.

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

/// Adds an entry for each of `casts`, which must outlive `table`. Any of them may follow another.
void addCasts(Table &table, llvm::ArrayRef<Cast> casts);

} // namespace assay::generate
