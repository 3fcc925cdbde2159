#include "triage/bugreport/Demonstration.h"

#include "harness/input/FaultySyntax.h"
#include "harness/input/Printing.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "triage/blame/Change.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/blame/Symptom.h"
#include "triage/bugreport/MainFunction.h"
#include "triage/bugreport/NumberPrinter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace assay {
namespace {

using Lines = std::vector<Demonstration::Line>;

constexpr llvm::StringLiteral poisonText = "(poison)";
constexpr llvm::StringLiteral ownOutput = "the output of vector.print";

/// As MLIR's runtime writes it.
std::string textOf(const Value &number, bool isSigned) {
  if (number.isPoison())
    return poisonText.str();
  if (!number.type.isFloat())
    return llvm::toString(number.bits, 10, isSigned);
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format(
      "%g", number.type.width() == 64 ? number.bits.bitsToDouble() : number.bits.bitsToFloat());
  return text;
}

/// What a run prints. A line with a number of the main function means the name of the op that
/// printed that.
Lines interpret(mlir::ModuleOp module, llvm::StringRef scenario, const Validator &validator) {
  const core::Program program = lowerModule(module, validator.semantics, validator.options.model);
  const Interface interface = Interface::of(program, validator.options.model);
  const Scenario calls = llvm::cantFail(parseScenario(scenario, program, interface));
  Runner runner(program, interface);
  const Trace &trace = runner.replay(calls, calls.choices, {.fuel = 100'000'000});

  Lines lines;
  std::string unfinished;
  const auto write = [&](llvm::StringRef text, llvm::StringRef meaning) {
    for (const char character : text)
      if (character == '\n')
        lines.push_back({std::exchange(unfinished, ""), meaning.str()});
      else
        unfinished += character;
  };
  for (const Observation &observation : trace.observations) {
    if (observation.endsStep())
      continue;
    const core::Function &callee = *observation.external;
    const llvm::ArrayRef<Datum> values = trace.values(observation);
    if (callee.isPrint) {
      write(values.empty() ? callee.name : textOf(values.front().value, /*isSigned=*/true),
            ownOutput);
    } else if (values.size() == 1) {
      const auto name =
          program.sites[observation.site].op->getLoc()->findInstanceOf<mlir::NameLoc>();
      write(textOf(values.front().value, callee.name == printSigned) + '\n',
            name ? name.getName().strref() : "");
    }
  }
  if (!unfinished.empty())
    write("\n", ownOutput);
  if (trace.outcome.ending != Ending::Returned)
    lines.push_back({"(" + spell(trace.outcome, program) + ")", ""});
  return lines;
}

/// Each pass has a chance to fold wrongly, so it names only those that are needed.
std::string loweringFor(llvm::ArrayRef<mlir::ModuleOp> modules) {
  llvm::StringSet<> present;
  for (const mlir::ModuleOp module : modules)
    module->walk([&](mlir::Operation *op) {
      present.insert(op->getName().getDialectNamespace());
      present.insert(op->getName().getStringRef());
      if (llvm::any_of(op->getResultTypes(), llvm::IsaPred<mlir::TensorType>))
        present.insert("tensor");
    });
  struct Lowering {
    llvm::StringLiteral neededBy;
    llvm::StringLiteral passes;
  };
  constexpr std::array<Lowering, 13> lowerings = {{
      {"vector.mask", "lower-vector-mask"},
      // Not `copy-before-write`: with it, MLIR 22 reads uninitialized memory at each call.
      {"tensor", "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries "
                 "allow-return-allocs-from-loops}"},
      {"bufferization", "convert-bufferization-to-memref"},
      {"tensor linalg", "convert-linalg-to-loops"},
      {"vector.multi_reduction", "lower-vector-multi-reduction"},
      {"vector", "convert-vector-to-scf"},
      // A print declares the runtime's functions again, unless it finds them in the LLVM dialect.
      {"vector.print", "convert-func-to-llvm"},
      {"vector", "convert-vector-to-llvm"},
      {"tensor memref", "expand-strided-metadata"},
      {"tensor linalg vector memref affine", "lower-affine"},
      {"affine arith.ceildivsi arith.ceildivui arith.floordivsi", "arith-expand"},
      {"tensor linalg vector affine scf", "convert-scf-to-cf"},
      {"math", "convert-math-to-llvm,convert-math-to-libm"},
  }};
  std::string passes;
  for (const Lowering &lowering : lowerings)
    if (llvm::any_of(llvm::split(lowering.neededBy, ' '),
                     [&](llvm::StringRef name) { return present.contains(name); }))
      passes += lowering.passes.str() + ",";
  return passes + "convert-to-llvm,reconcile-unrealized-casts";
}

llvm::Error checkLowers(llvm::ArrayRef<mlir::ModuleOp> modules, const std::string &passes,
                        const TransformUnderTest &like) {
  llvm::Expected<TransformUnderTest> lowering =
      TransformUnderTest::create({.passes = passes}, like.contexts(), {});
  if (!lowering)
    return lowering.takeError();
  for (const mlir::ModuleOp module : modules) {
    const TransformResult lowered = lowering->start()->apply(module);
    if (!lowered.module)
      return llvm::createStringError("MLIR cannot lower it: " + lowered.reason);
    std::string left;
    lowered.module.get().getBody()->walk([&](mlir::Operation *op) {
      if (op->getName().getDialectNamespace() != "llvm" &&
          (left.empty() || left.starts_with("builtin.")))
        left = op->getName().getStringRef();
    });
    if (!left.empty())
      return llvm::createStringError("MLIR's passes do not lower its '" + left + "'");
  }
  return llvm::Error::success();
}

llvm::Expected<Demonstration> tryPrinting(llvm::StringRef only, mlir::ModuleOp input,
                                          const Failure &failure, const Validator &validator) {
  llvm::Expected<RunnableModule> runnable = addMainFunction(
      input, failure.specimen().scenario, validator.semantics, validator.options.model, only);
  if (!runnable)
    return runnable.takeError();
  const mlir::ModuleOp before = *runnable->module;
  const TransformResult output = failure.underTest.start()->apply(before);
  if (!output.module)
    return llvm::createStringError("with a main function, " + output.reason);
  llvm::Expected<CaseResult> result =
      judgeByWitness(validator, runnable->entry + "()").compare("", before, *output.module);
  if (!result)
    return result.takeError();
  if (!result->check.witness ||
      !llvm::StringRef(result->check.witness->scenario).ends_with(runnable->entry + "()"))
    return llvm::createStringError("the difference does not show in what a main function prints");
  const std::string scenario = runnable->entry + "()";
  const std::string lowering = loweringFor({before, *output.module});
  if (llvm::Error error = checkLowers({before, *output.module}, lowering, failure.underTest))
    return error;
  const auto look = [](mlir::Operation *op) { return mlir::WalkResult(mlir::failure(prints(op))); };
  return Demonstration{
      printModule(before, mlir::OpPrintingFlags().printGenericOpForm(hasFaultySyntax(before))),
      runnable->entry,
      interpret(before, scenario, validator),
      interpret(*output.module, scenario, validator),
      lowering,
      input.walk(look).wasInterrupted(),
      hasFaultySyntax(*output.module)};
}

} // namespace

llvm::Expected<Demonstration> demonstrate(const Failure &failure, const Validator &validator) {
  if (failure.specimen().scenario.empty())
    return llvm::createStringError("the difference is in the module's interface");
  const ParsedFailure input(failure);
  if (!input.module)
    return llvm::createStringError("its module does not parse");
  llvm::Expected<Demonstration> whole = tryPrinting("", *input.module, failure, validator);
  if (!whole)
    return whole;
  // The runtime rounds floats, and runs together what has no punctuation between.
  if (whole->printsByItself && whole->expected == whole->actual)
    return llvm::createStringError("the difference is lost in the text that the module prints");

  // It is shorter if it prints only the first number that differs, or none.
  const auto differs = [](const auto &lines) {
    return std::get<0>(lines) != std::get<1>(lines) &&
           !llvm::StringRef(std::get<0>(lines).text).contains(poisonText);
  };
  const auto pairs = llvm::zip(whole->expected, whole->actual);
  const auto first = llvm::find_if(pairs, differs);
  if (first == pairs.end() || std::get<0>(*first).meaning.empty())
    return whole;
  std::optional<Demonstration> brief = llvm::expectedToOptional(
      tryPrinting(std::get<0>(*first).meaning, *input.module, failure, validator));
  return brief && brief->expected != brief->actual ? std::move(*brief) : std::move(*whole);
}

} // namespace assay
