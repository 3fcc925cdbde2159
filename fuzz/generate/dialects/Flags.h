// Draws the flags of arith's ops, and marks the results that those flags may make poison.
#pragma once

#include "fuzz/generate/Draft.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay::generate {

mlir::arith::IntegerOverflowFlags drawOverflowFlags(Draft &draft, mlir::Value result);
mlir::arith::FastMathFlags drawFastMathFlags(Draft &draft, mlir::Value result);

/// Like `Draft::create`, with random overflow, `exact` and fast-math flags where the op has them.
template <typename Op, typename... Arguments>
Op createWithFlags(Draft &draft, Arguments... arguments) {
  Op op = draft.create<Op>(arguments...);
  if constexpr (requires { op.getOverflowFlags(); }) {
    if (draft.wantsPoison())
      op.setOverflowFlags(drawOverflowFlags(draft, op));
  }
  if constexpr (requires { op.getIsExact(); }) {
    if (draft.wantsPoison()) {
      op.setIsExact(true);
      draft.markPoison(op);
    }
  }
  if constexpr (requires { op.getFastmath(); }) {
    if (auto flags = drawFastMathFlags(draft, op); flags != mlir::arith::FastMathFlags::none)
      op.setFastmath(flags);
  }
  return op;
}

} // namespace assay::generate
