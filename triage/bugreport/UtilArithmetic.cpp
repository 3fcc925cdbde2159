#include "triage/bugreport/UtilArithmetic.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace assay {

namespace arith = mlir::arith;
using mlir::ImplicitLocOpBuilder;

static mlir::Value integerLike(ImplicitLocOpBuilder &builder, mlir::Value like, int64_t number) {
  return arith::ConstantOp::create(builder, builder.getIntegerAttr(like.getType(), number));
}

template <typename Op>
static mlir::Value combineAll(ImplicitLocOpBuilder &builder, mlir::ValueRange values) {
  mlir::Value result = values.front();
  for (const mlir::Value value : values.drop_front())
    result = Op::create(builder, result, value);
  return result;
}

static mlir::Value buildSizeOf(ImplicitLocOpBuilder &builder, mlir::Type type) {
  if (!type.isIndex())
    return arith::ConstantIndexOp::create(builder,
                                          llvm::divideCeil(type.getIntOrFloatBitWidth(), 8));
  builder.getContext()->loadDialect<mlir::index::IndexDialect>();
  const mlir::Value bits = mlir::index::SizeOfOp::create(builder);
  return arith::DivUIOp::create(builder, bits, integerLike(builder, bits, 8));
}

static mlir::Value buildSwitch(ImplicitLocOpBuilder &builder, mlir::ValueRange operands) {
  mlir::Value result = operands[1];
  for (const auto [position, value] : llvm::enumerate(operands.drop_front(2))) {
    const mlir::Value wanted = integerLike(builder, operands[0], static_cast<int64_t>(position));
    result = arith::SelectOp::create(
        builder, arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, operands[0], wanted),
        value, result);
  }
  return result;
}

std::optional<llvm::SmallVector<mlir::Value>>
buildArithmetic(ImplicitLocOpBuilder &builder, mlir::Operation *op, llvm::StringRef name) {
  const mlir::ValueRange operands = op->getOperands();
  if (const auto sized = op->getAttrOfType<mlir::TypeAttr>("sizedType");
      sized && sized.getValue().isIntOrIndexOrFloat())
    return {{buildSizeOf(builder, sized.getValue())}};
  if (operands.empty() || !operands.front().getType().isIntOrIndex())
    return std::nullopt;
  const auto minusOne = [&](mlir::Value value) -> mlir::Value {
    return arith::SubIOp::create(builder, value, integerLike(builder, value, 1));
  };
  if (name == "switch")
    return {{buildSwitch(builder, operands)}};
  if (name == "range.min")
    return {{combineAll<arith::MinUIOp>(builder, operands)}};
  if (name == "range.max")
    return {{combineAll<arith::MaxUIOp>(builder, operands)}};
  if (name == "cmp.eq" || name == "cmp.ne")
    return {{arith::CmpIOp::create(builder, *arith::symbolizeCmpIPredicate(name.take_back(2)),
                                   operands[0], operands[1])}};
  if (name == "align") {
    const mlir::Value end = minusOne(arith::AddIOp::create(builder, operands[0], operands[1]));
    return {{arith::SubIOp::create(builder, end,
                                   arith::AndIOp::create(builder, end, minusOne(operands[1])))}};
  }
  if (name != "range.extents")
    return std::nullopt;
  const mlir::ValueRange offsets = operands.take_front(operands.size() / 2);
  llvm::SmallVector<mlir::Value> lasts;
  for (const auto [offset, length] : llvm::zip_equal(offsets, operands.drop_front(offsets.size())))
    lasts.push_back(minusOne(arith::AddIOp::create(builder, offset, length)));
  return {
      {combineAll<arith::MinUIOp>(builder, offsets), combineAll<arith::MaxUIOp>(builder, lasts)}};
}

} // namespace assay
