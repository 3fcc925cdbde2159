// Ops with two operands of one type.
#pragma once

#include "fuzz/generate/dialects/Flags.h"

namespace assay::generate {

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

} // namespace assay::generate
