#include "tests/plugins/halves/Halves.h"

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

namespace halves {
namespace {

namespace arith = mlir::arith;
namespace core = assay::core;
namespace generate = assay::generate;
namespace traits = mlir::OpTrait;

/// Its custom form parses only if the dialect is registered.
class HalveOp : public mlir::Op<HalveOp, traits::OneOperand, traits::OneResult> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HalveOp)
  using Op::Op;

  static constexpr llvm::StringLiteral getOperationName() { return "halves.halve"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
  static mlir::ParseResult parse(mlir::OpAsmParser &parser, mlir::OperationState &state) {
    mlir::OpAsmParser::UnresolvedOperand operand;
    return mlir::failure(parser.parseOperand(operand) ||
                         parser.parseColonType(state.types.emplace_back()) ||
                         parser.resolveOperand(operand, state.types[0], state.operands));
  }
  void print(mlir::OpAsmPrinter &printer) {
    printer << ' ' << getOperand() << " : " << getOperand().getType();
  }
};

class HalvesDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HalvesDialect)

  explicit HalvesDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<HalvesDialect>()) {
    addOperations<HalveOp>();
    context->loadDialect<arith::ArithDialect>();
  }

  static constexpr llvm::StringLiteral getDialectNamespace() { return "halves"; }
};

core::Reg halve(core::Builder &builder, const assay::ScalarOp &op) {
  return builder.apply(core::Primitive::AShr, op.lhs(), builder.integer(op.resultType, 1));
}

bool isWiderThanABit(mlir::Type type) { return type.isSignlessInteger() && !type.isInteger(1); }

void emitHalve(generate::Draft &draft) {
  const mlir::Value value = generate::pickFirst(draft, isWiderThanABit);
  draft.offerResults(draft.create(HalveOp::getOperationName(), value, value.getType()));
}

template <typename Shift>
struct LowerHalves : mlir::PassWrapper<LowerHalves<Shift>, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerHalves)

  llvm::StringRef getArgument() const override {
    return std::is_same_v<Shift, arith::ShRSIOp> ? "lower-halves" : "lower-halves-unsigned";
  }
  void runOnOperation() override {
    this->getOperation()->walk([](HalveOp op) {
      mlir::IRRewriter rewriter(op);
      const mlir::Value value = op.getOperand();
      rewriter.replaceOpWithNewOp<Shift>(
          op, value, arith::ConstantIntOp::create(rewriter, op.getLoc(), value.getType(), 1));
    });
  }
};

} // namespace

void extendAssay(assay::Extensions &extensions) {
  extensions.dialects.insert<HalvesDialect>();
  extensions.semantics.addScalar(HalveOp::getOperationName(), /*known=*/{}, halve);
  extensions.generators.push_back(
      generate::DialectSupport::of<HalvesDialect>([](generate::Table &table) {
        table.add({generate::namesOf<HalveOp>(), generate::needsType(isWiderThanABit),
                   /*weight=*/20, emitHalve});
      }));
}

void registerPasses() {
  mlir::PassRegistration<LowerHalves<arith::ShRSIOp>>();
  mlir::PassRegistration<LowerHalves<arith::ShRUIOp>>();
}

} // namespace halves
