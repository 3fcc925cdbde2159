#include "triage/bugreport/MainFunction.h"

#include "harness/input/FirstError.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "triage/bugreport/Materializer.h"
#include "triage/bugreport/NumberPrinter.h"
#include "triage/bugreport/UpstreamForm.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace arith = mlir::arith;
namespace func = mlir::func;
namespace memref = mlir::memref;

llvm::Error beyondMain(const llvm::Twine &what) {
  return llvm::createStringError("a main function cannot play " + what);
}

class MainBuilder {
public:
  MainBuilder(mlir::ModuleOp module, const Interface &interface, const Scenario &scenario,
              const Trace &trace, llvm::StringRef only)
      : module(module), interface(interface), scenario(scenario), trace(trace),
        builder(mlir::UnknownLoc::get(module.getContext()), module.getContext()),
        values(module, interface, builder), printer(module, builder, values, only) {}

  llvm::Error defineExternals();
  llvm::Error defineMain(llvm::StringRef name, llvm::ArrayRef<std::string> initializers);

private:
  /// What each call of an external function gets in the input's run. Null stands for zeros.
  llvm::SmallVector<const Reply *> repliesOf(llvm::StringRef external) const;
  llvm::Error defineExternal(func::FuncOp function);
  bool answer(const Reply *reply, func::FuncOp function, llvm::SmallVector<mlir::Value> &results);
  llvm::Error makeCall(const Call &call, const Observation *end);
  void printGlobals(const llvm::Twine &when);

  mlir::ModuleOp module;
  const Interface &interface;
  const Scenario &scenario;
  const Trace &trace;
  mlir::ImplicitLocOpBuilder builder;
  Materializer values;
  NumberPrinter printer;
};

llvm::SmallVector<const Reply *> MainBuilder::repliesOf(llvm::StringRef external) const {
  llvm::SmallVector<const Reply *> found;
  size_t step = 0;
  size_t turn = 0;
  for (const Observation &observation : trace.observations) {
    if (observation.endsStep()) {
      ++step;
      turn = 0;
      continue;
    }
    // A print gets no reply.
    if (observation.external->isPrint)
      continue;
    const std::vector<Reply> &replies =
        step == 0 ? scenario.startUpReplies : scenario.calls[step - 1].replies;
    if (observation.external->name == external)
      found.push_back(turn < replies.size() && replies[turn].callee == external ? &replies[turn]
                                                                                : nullptr);
    ++turn;
  }
  return found;
}

bool MainBuilder::answer(const Reply *reply, func::FuncOp function,
                         llvm::SmallVector<mlir::Value> &results) {
  if (reply &&
      !llvm::all_of(reply->writes, [&](const Write &write) { return values.write(write); }))
    return false;
  const auto entry =
      std::ranges::find(interface.entries, function.getName(), &Interface::Entry::name);
  for (const auto [index, type] : llvm::enumerate(function.getResultTypes()))
    results.push_back(values.make(
        reply ? reply->results[index] : Datum::zero(entry->signature.results[index]), type));
  return llvm::all_of(results, llvm::identity());
}

llvm::Error MainBuilder::defineExternal(func::FuncOp function) {
  const std::string name = function.getName().str();
  builder.setInsertionPointToStart(function.addEntryBlock());
  printer.printCallOf(function);
  printGlobals("at a call of " + spellName(name));

  llvm::SmallVector<mlir::Value> results;
  bool canAnswer = answer(nullptr, function, results);
  if (const llvm::SmallVector<const Reply *> replies = repliesOf(name);
      llvm::any_of(replies, llvm::identity())) {
    const mlir::Value count = printer.countCall(name);
    for (const auto [number, reply] : llvm::enumerate(replies)) {
      if (!reply || !canAnswer)
        continue;
      const mlir::Value isNow =
          arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, count,
                                arith::ConstantIndexOp::create(builder, number));
      auto choice = mlir::scf::IfOp::create(builder, function.getResultTypes(), isNow, true, true);
      builder.setInsertionPointToStart(choice.thenBlock());
      llvm::SmallVector<mlir::Value> given;
      if (canAnswer = answer(reply, function, given); !canAnswer)
        break;
      mlir::scf::YieldOp::create(builder, given);
      builder.setInsertionPointToStart(choice.elseBlock());
      mlir::scf::YieldOp::create(builder, results);
      builder.setInsertionPointAfter(choice);
      results = choice.getResults();
    }
  }
  if (!canAnswer)
    return beyondMain("the external function @" + spellName(name));
  func::ReturnOp::create(builder, results);
  return llvm::Error::success();
}

llvm::Error MainBuilder::defineExternals() {
  for (func::FuncOp function : llvm::to_vector(module.getOps<func::FuncOp>()))
    if (function.isExternal() &&
        std::ranges::count(interface.entries, function.getName(), &Interface::Entry::name))
      if (llvm::Error error = defineExternal(function))
        return error;
  return llvm::Error::success();
}

void MainBuilder::printGlobals(const llvm::Twine &when) {
  for (const Interface::Global &global : interface.publicGlobals)
    if (const mlir::Value buffer = values.global(global.name))
      printer.print(buffer, "global " + spellName(global.name) + " " + when);
}

llvm::Error MainBuilder::makeCall(const Call &call, const Observation *end) {
  const std::string spelling = spell(call, interface);
  auto function = module.lookupSymbol<func::FuncOp>(interface.entries[call.entry].name);
  if (!function ||
      !llvm::all_of(call.writes, [&](const Write &write) { return values.write(write); }))
    return beyondMain("the call " + spelling);
  llvm::SmallVector<mlir::Value> arguments;
  for (const auto [datum, type] : llvm::zip_equal(call.arguments, function.getArgumentTypes()))
    if (!arguments.emplace_back(values.make(datum, type)))
      return beyondMain("the arguments of " + spelling);
  auto made = func::CallOp::create(builder, function, arguments);
  if (&call != &scenario.calls.back())
    return llvm::Error::success();

  const auto sizesOf = [](const Datum &datum) {
    return datum.view ? llvm::ArrayRef(datum.view->layout.sizes) : llvm::ArrayRef<int64_t>();
  };
  for (const auto [index, result] : llvm::enumerate(made.getResults()))
    printer.print(result, llvm::formatv("result {0} of {1}", index, spelling),
                  end ? sizesOf(trace.values(*end)[index]) : llvm::ArrayRef<int64_t>());
  for (const auto [index, argument] : llvm::enumerate(arguments))
    if (mlir::isa<mlir::MemRefType>(argument.getType()))
      printer.print(argument, llvm::formatv("argument {0} after {1}", index, spelling),
                    sizesOf(call.arguments[index]));
  return llvm::Error::success();
}

llvm::Error MainBuilder::defineMain(llvm::StringRef name,
                                    llvm::ArrayRef<std::string> initializers) {
  builder.setInsertionPointToEnd(module.getBody());
  builder.setInsertionPointToStart(
      func::FuncOp::create(builder, name, builder.getFunctionType({}, {})).addEntryBlock());
  for (auto global : module.getOps<memref::GlobalOp>())
    if (global.isExternal()) {
      global.setInitialValueAttr(builder.getUnitAttr());
      global.setConstant(false);
    }
  for (const auto [index, global] : llvm::enumerate(interface.externs)) {
    const auto given = std::ranges::find(scenario.externs, index, &ExternValue::global);
    const mlir::Value buffer = values.global(global.name);
    if (!buffer || !values.write(buffer, given == scenario.externs.end() ? Value::zero(global.type)
                                                                         : given->value))
      return beyondMain("the extern @" + spellName(global.name));
  }
  for (const std::string &initializer : initializers)
    func::CallOp::create(builder, initializer, mlir::TypeRange());

  const Observation *end =
      trace.outcome.ending == Ending::Returned ? &trace.observations.back() : nullptr;
  for (const Call &call : scenario.calls)
    if (llvm::Error error = makeCall(call, end))
      return error;
  printGlobals("at the end");
  func::ReturnOp::create(builder);
  printer.eraseUnused();
  return llvm::Error::success();
}

} // namespace

llvm::Expected<RunnableModule> addMainFunction(mlir::ModuleOp input, llvm::StringRef text,
                                               const Semantics &semantics, const Model &model,
                                               llvm::StringRef only) {
  if (model.indexWidth != 64)
    return beyondMain("a run with a narrow 'index'");
  const core::Program program = lowerModule(input, semantics, model);
  const Interface interface = Interface::of(program, model);
  llvm::Expected<Scenario> scenario = parseScenario(text, program, interface);
  if (!scenario)
    return scenario.takeError();
  Runner runner(program, interface);
  const Trace &trace = runner.replay(*scenario, {}, {.fuel = 100'000'000});

  input.getContext()
      ->loadDialect<arith::ArithDialect, mlir::scf::SCFDialect, mlir::tensor::TensorDialect,
                    mlir::vector::VectorDialect>();
  RunnableModule runnable{input.clone(), "main"};
  llvm::Expected<llvm::SmallVector<std::string>> initializers =
      convertToUpstreamForm(*runnable.module);
  if (!initializers)
    return initializers.takeError();
  while (runnable.module->lookupSymbol(runnable.entry))
    runnable.entry += '_';
  MainBuilder builder(*runnable.module, interface, *scenario, trace, only);
  if (llvm::Error error = builder.defineExternals())
    return error;
  if (llvm::Error error = builder.defineMain(runnable.entry, *initializers))
    return error;
  const FirstError error(*input.getContext());
  if (mlir::failed(mlir::verify(*runnable.module)))
    return beyondMain("this witness: " + error.message());
  return runnable;
}

} // namespace assay
