// A semantics plugin for ops that have no C++ classes. docs/extending.md walks through it.

#include "assay/Plugin.h"
#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Operands.h"
#include "interpreter/semantics/Shaped.h"

namespace core = assay::core;
namespace generate = assay::generate;
using enum core::Primitive;

/// Half of an even number, and poison for an odd one.
static core::Reg halve(core::Builder &b, const assay::ScalarOp &op) {
  const core::Reg isOdd = b.convert(Trunc, op.lhs(), core::ScalarType::boolean());
  return b.poisonIf(isOdd, b.apply(AShr, op.lhs(), b.integer(op.resultType, 1)));
}

/// The operand times the attribute `factor`, wrapping around.
static core::Reg scale(core::Builder &b, const assay::ScalarOp &op) {
  const int64_t factor = op.op->getAttrOfType<mlir::IntegerAttr>("factor").getInt();
  return b.apply(Mul, op.lhs(), b.integer(op.resultType, factor));
}

/// A one-dimensional tensor, back to front.
static void reverse(assay::Lowering &b, mlir::Operation *op) {
  const assay::Shaped source(b, op->getOperand(0));
  const core::Reg last = b.apply(Sub, source.sizes()[0], b.integer(core::positionType, 1));
  const auto elementAt = [&](assay::Indices at) { return source.get(b.apply(Sub, last, at[0])); };
  assay::Shaped::generate(b, source.element, source.sizes(), elementAt).bindTo(op->getResult(0));
}

/// The sum of all elements of a tensor of integers.
static void sum(assay::Lowering &b, mlir::Operation *op) {
  const assay::Shaped source(b, op->getOperand(0));
  const core::Reg total = b.variable(source.element);
  b.assign(total, b.integer(source.element, 0));
  assay::forEachIndex(b, source.sizes(), [&](assay::Indices at) {
    b.assign(total, b.apply(Add, total, source.get(at)));
  });
  b.bind(op->getResult(0), total);
}

/// Stores a value into a memref at some indices, and gives the element that was there.
static void exchange(assay::Lowering &b, mlir::Operation *op) {
  const assay::Shaped memref(b, op->getOperand(1));
  const auto at = assay::positionsOf(b, op->getOperands().drop_front(2));
  b.bind(op->getResult(0), memref.load(at));
  memref.store(at, b.value(op->getOperand(0)));
}

/// Runs the region once on the operands, and gives what the region yields.
static void scope(assay::Lowering &b, mlir::Operation *op) {
  b.bind(op->getResults(), b.runRegion(op->getRegion(0), b.values(op->getOperands())));
}

static bool isWiderThanABit(mlir::Type type) {
  return type.isSignlessInteger() && !type.isInteger(1);
}

static void emitHalve(generate::Draft &draft) {
  const mlir::Value operand = generate::pickFirst(draft, isWiderThanABit);
  mlir::Operation *op = draft.create("toy.halve", operand, operand.getType());
  draft.markPoison(op->getResult(0));
  draft.offerResults(op);
}

static void extendAssay(assay::Extensions &extensions) {
  extensions.semantics.addScalar("toy.halve", /*known=*/{}, halve);
  extensions.semantics.addScalar("toy.scale", /*known=*/{"factor"}, scale);
  extensions.semantics.addBulk("toy.reverse", /*known=*/{}, reverse);
  extensions.semantics.addBulk("toy.sum", /*known=*/{}, sum);
  extensions.semantics.addShaped("toy.exchange", /*known=*/{}, exchange);
  extensions.semantics.addShaped("toy.scope", /*known=*/{}, scope);
  extensions.semantics.addShaped("toy.yield", /*known=*/{}, &assay::Lowering::exitRegion);

  extensions.generators.push_back(
      generate::DialectSupport::unregistered("toy", [](generate::Table &table) {
        table.add({{"toy.halve"}, generate::needsType(isWiderThanABit), /*weight=*/20, emitHalve});
      }));
}

assay::SemanticsPluginInfo assayGetSemanticsPluginInfo() {
  return {assay::semanticsPluginApiVersion, "Toy", extendAssay};
}
