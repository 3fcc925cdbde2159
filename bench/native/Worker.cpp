#include "bench/native/Worker.h"

#include "harness/input/Contexts.h"
#include "tests/native/Oracle.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"

namespace assay::bench {
namespace {

/// A function that applies a copy of `op`, without its fast-math flags, to its arguments.
mlir::OwningOpRef<mlir::ModuleOp> isolate(mlir::Operation *op) {
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), op->getContext());
  mlir::OwningOpRef<mlir::ModuleOp> module = mlir::ModuleOp::create(op->getLoc());
  builder.setInsertionPointToEnd(module->getBody());
  auto function = mlir::func::FuncOp::create(
      builder, "f", builder.getFunctionType(op->getOperandTypes(), op->getResultTypes()));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  mlir::Operation *copy = builder.create(op->getLoc(), op->getName().getIdentifier(),
                                         function.getArguments(), op->getResultTypes());
  mlir::func::ReturnOp::create(builder, copy->getResults());
  return module;
}

class Worker {
public:
  explicit Worker(const Channel &supervisor) : supervisor(supervisor) {}

  void compareSeed(ModuleSource source, uint64_t seed);

private:
  native::OracleResult compare(mlir::ModuleOp module, native::OracleOptions options);
  void compareLoneMathOps(mlir::ModuleOp module, uint64_t seed, Tally &tally);
  void send(const Message &message) const { supervisor.send(message); }

  const Channel &supervisor;
  std::unique_ptr<mlir::MLIRContext> context =
      llvm::cantFail(ContextFactory::create()).newContext();
  native::Oracle oracle{*context, Semantics::builtin()};
  llvm::DenseSet<std::tuple<mlir::OperationName, mlir::Type, mlir::Type>> isolated;
};

native::OracleResult Worker::compare(mlir::ModuleOp module, native::OracleOptions options) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  send({.module = std::move(text)});
  if (failed(mlir::verify(module))) {
    send({.failure = "it does not verify"});
    return {};
  }
  options.beforeRun = [&](const std::string &scenario) { send({.scenario = scenario}); };
  llvm::Expected<native::OracleResult> result = oracle.compare(module, options);
  if (!result) {
    send({.failure = "it cannot be compiled: " + llvm::toString(result.takeError())});
    return {};
  }
  if (result->disagreement)
    send({.failure = result->disagreement->difference});
  return std::move(*result);
}

// In a whole module an inexact value may be off by any amount, so it is not compared there.
void Worker::compareLoneMathOps(mlir::ModuleOp module, uint64_t seed, Tally &tally) {
  native::OracleOptions options;
  options.seed = seed;
  options.sampledUses = 64;
  options.tolerance = 4;
  module.walk([&](mlir::Operation *op) {
    if (op->getName().getDialectNamespace() == "math" && op->getResultTypes()[0].isFloat() &&
        isolated
            .insert({op->getName(), op->getResultTypes()[0], op->getOperands().back().getType()})
            .second)
      tally[group::tolerated][op->getName().getStringRef().str()] +=
          compare(*isolate(op), options).comparedRuns;
  });
}

void Worker::compareSeed(ModuleSource source, uint64_t seed) {
  const mlir::OwningOpRef<mlir::ModuleOp> module = source(*context, seed);
  native::OracleOptions options;
  options.seed = seed;
  const native::OracleResult result = compare(*module, options);

  Tally tally;
  tally[group::totals] = {{"modules with a compared run", result.comparedRuns != 0},
                          {"runs compared", result.comparedRuns},
                          {"values compared", result.comparedValues}};
  for (const auto &[reason, count] : result.skippedRuns)
    tally[group::skipped][reason.str()] = count;
  for (const llvm::StringRef name : result.workarounds)
    tally[group::workarounds][name.str()] = 1;
  if (result.comparedRuns != 0)
    module.get()->walk(
        [&](mlir::Operation *op) { tally[group::ops][op->getName().getStringRef().str()] = 1; });
  compareLoneMathOps(*module, seed, tally);
  send({.counts = listCounts(tally)});
}

} // namespace

void compareModules(ModuleSource source, uint64_t firstSeed, uint64_t count,
                    const Channel &supervisor) {
  Worker worker(supervisor);
  for (uint64_t index = 0; index < count; ++index)
    worker.compareSeed(source, firstSeed + index);
}

} // namespace assay::bench
