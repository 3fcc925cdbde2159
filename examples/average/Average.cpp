#include "Average.h"

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

namespace average {
namespace {

using namespace mlir;
namespace core = assay::core;
namespace generate = assay::generate;

/// The mean of two unsigned integers, rounded down.
class FloorOp : public Op<FloorOp, OpTrait::NOperands<2>::Impl, OpTrait::OneResult,
                          OpTrait::SameOperandsAndResultType> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FloorOp)
  using Op::Op;

  static constexpr StringLiteral getOperationName() { return "average.floor"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

struct AverageDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AverageDialect)

  static constexpr StringLiteral getDialectNamespace() { return "average"; }
  explicit AverageDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<AverageDialect>()) {
    addOperations<FloorOp>();
  }
};

template <typename Lowering>
class LoweringPass : public PassWrapper<Lowering, OperationPass<>> {
  friend Lowering;
  LoweringPass() = default;

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    this->getOperation()->walk([](FloorOp op) {
      ImplicitLocOpBuilder builder(op.getLoc(), op);
      const Value one = arith::ConstantIntOp::create(builder, op.getOperand(0).getType(), 1);
      op->replaceAllUsesWith(
          ValueRange(Lowering::lower(builder, op.getOperand(0), op.getOperand(1), one)));
      op.erase();
    });
  }
};

/// The bug: the sum may wrap around.
struct LowerAverage : LoweringPass<LowerAverage> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerAverage)

  StringRef getArgument() const override { return "lower-average"; }
  static Value lower(ImplicitLocOpBuilder &builder, Value a, Value b, Value one) {
    return arith::ShRUIOp::create(builder, arith::AddIOp::create(builder, a, b), one);
  }
};

struct LowerAverageSafely : LoweringPass<LowerAverageSafely> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerAverageSafely)

  StringRef getArgument() const override { return "lower-average-safely"; }
  static Value lower(ImplicitLocOpBuilder &builder, Value a, Value b, Value one) {
    const Value half = arith::ShRUIOp::create(builder, arith::XOrIOp::create(builder, a, b), one);
    return arith::AddIOp::create(builder, arith::AndIOp::create(builder, a, b), half);
  }
};

/// What the op means. With one more bit, the sum is exact.
core::Reg defineFloor(core::Builder &builder, const assay::ScalarOp &op) {
  using enum core::Primitive;
  const auto wide = core::ScalarType::integer(op.resultType.width() + 1);
  const core::Reg sum = builder.apply(Add, builder.convert(ZExt, op.lhs(), wide),
                                      builder.convert(ZExt, op.rhs(), wide));
  return builder.convert(Trunc, builder.apply(LShr, sum, builder.integer(wide, 1)), op.resultType);
}

bool canBeHalved(Type type) { return type.isSignlessInteger() && type.getIntOrFloatBitWidth() > 1; }

void emitFloor(generate::Draft &draft) {
  const Value a = generate::pickFirst(draft, canBeHalved);
  const Value b = generate::pickSecond(draft, a);
  draft.offerResults(draft.create(FloorOp::getOperationName(), {a, b}, a.getType()));
}

} // namespace

void extendAssay(assay::Extensions &extensions) {
  PassRegistration<LowerAverage>();
  PassRegistration<LowerAverageSafely>();

  extensions.dialects.insert<AverageDialect>();
  extensions.semantics.addScalar(FloorOp::getOperationName(), /*known=*/{}, defineFloor);
  extensions.generators.push_back(
      generate::DialectSupport::of<AverageDialect>([](generate::Table &table) {
        table.add({generate::namesOf<FloorOp>(), generate::needsType(canBeHalved),
                   /*weight=*/20, emitFloor});
      }));
}

} // namespace average
