#include "bench/model/Disguises.h"

#include "bench/model/Mutations.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay::bench {

static void makeCallsOpaque(mlir::ModuleOp module) {
  module.walk([](mlir::func::CallOp call) {
    if (!callsExternal(call))
      return;
    mlir::OpBuilder builder(call);
    call->replaceAllUsesWith(builder.create(call.getLoc(),
                                            builder.getStringAttr("host." + call.getCallee()),
                                            call.getOperands(), call.getResultTypes()));
    call.erase();
  });
}

const Disguise opaqueCalls = {"opaque calls", makeCallsOpaque};

static llvm::SmallVector<mlir::func::FuncOp> publicFunctionsOf(mlir::ModuleOp module) {
  return llvm::filter_to_vector(module.getOps<mlir::func::FuncOp>(),
                                [](mlir::func::FuncOp function) { return function.isPublic(); });
}

static void addPrints(mlir::ModuleOp module) {
  for (mlir::func::FuncOp function : publicFunctionsOf(module)) {
    auto builder = mlir::ImplicitLocOpBuilder::atBlockBegin(module.getLoc(), &function.front());
    mlir::vector::PrintOp::create(builder, mlir::arith::ConstantIndexOp::create(builder, 1));
  }
}

/// These flags make results inexact, but not poison.
static void addFastMathFlags(mlir::ModuleOp module) {
  using enum mlir::arith::FastMathFlags;
  const auto flags = mlir::arith::FastMathFlagsAttr::get(module.getContext(), contract | afn);
  module.walk([&](mlir::arith::ArithFastMathInterface op) {
    op->setAttr(op.getFastMathAttrName(), flags);
  });
}

/// Hides `function` behind one that takes the size of a batch too. That one calls `function` for
/// one element past a tile of 32, and hands the results to an external function.
static void wrapInBatch(mlir::func::FuncOp function) {
  using namespace mlir;
  constexpr int64_t lateElement = 33;
  constexpr int64_t largestBatch = 64;
  ImplicitLocOpBuilder builder(function.getLoc(), function);
  function.setPrivate();
  auto sink = func::FuncOp::create(builder, (function.getName() + "_results").str(),
                                   builder.getFunctionType(function.getResultTypes(), {}));
  sink.setPrivate();
  SmallVector<Type> parameters(function.getArgumentTypes());
  parameters.push_back(builder.getIndexType());
  auto batch = func::FuncOp::create(builder, (function.getName() + "_batch").str(),
                                    builder.getFunctionType(parameters, {}));
  for (const unsigned position : llvm::seq(function.getNumArguments()))
    batch.setArgAttrs(position, function.getArgAttrDict(position));

  builder.setInsertionPointToEnd(batch.addEntryBlock());
  const auto index = [&](int64_t value) { return arith::ConstantIndexOp::create(builder, value); };
  const mlir::Value size =
      arith::MinUIOp::create(builder, batch.getArguments().back(), index(largestBatch));
  const mlir::Value zero = index(0);
  auto loop = scf::ForOp::create(builder, zero, size, index(1));
  func::ReturnOp::create(builder);
  builder.setInsertionPointToStart(loop.getBody());
  const mlir::Value isLate = arith::CmpIOp::create(builder, arith::CmpIPredicate::eq,
                                                   loop.getInductionVar(), index(lateElement));
  builder.setInsertionPointToStart(scf::IfOp::create(builder, isLate).thenBlock());
  auto call = func::CallOp::create(builder, function, batch.getArguments().drop_back());
  func::CallOp::create(builder, sink, call.getResults());
}

llvm::ArrayRef<Disguise> scalings() {
  static constexpr std::array all = {
      Disguise{"a print", addPrints},
      Disguise{"fast-math flags", addFastMathFlags},
      Disguise{
          "a dynamic batch",
          [](mlir::ModuleOp module) { llvm::for_each(publicFunctionsOf(module), wrapInBatch); }},
  };
  return all;
}

} // namespace assay::bench
