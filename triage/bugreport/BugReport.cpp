#include "triage/bugreport/BugReport.h"

#include "harness/Validator.h"
#include "harness/input/ModuleIO.h"
#include "harness/report/Formatting.h"
#include "harness/transform/PipelineText.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/blame/RewriteBlame.h"
#include "triage/bugreport/MainFunction.h"
#include "triage/bugreport/UpstreamForm.h"
#include "triage/signature/Change.h"
#include "triage/signature/Failure.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

namespace assay {
namespace {

using llvm::StringRef;

/// A program for `mlir-runner` whose printed output shows a miscompile.
struct StandaloneProgram {
  /// A printed line, or how the run ends if it does not return.
  struct Line {
    bool operator==(const Line &other) const { return text == other.text; }

    std::string text;
    /// What the number stands for, such as "result 0 of f(1)".
    std::string meaning;
    bool hasPoison = false;
  };

  std::string module;
  std::string entry;
  /// What the interpreter prints, without the transform and with it.
  std::vector<Line> expected;
  std::vector<Line> actual;
  /// The pipeline that takes both sides to the LLVM dialect.
  std::string lowering;
  /// Whether the module has prints of its own, which may leave the last line without an end.
  bool printsByItself = false;
  /// Whether the transform's output parses only if it is printed in generic form.
  bool needsGenericForm = false;
};

using Lines = std::vector<StandaloneProgram::Line>;

constexpr llvm::StringLiteral ownOutput = "the output of vector.print";

/// Formats a number as MLIR's runtime prints it.
std::string textOf(const Value &number, bool isSigned) {
  if (number.isPoison())
    return "(poison)";
  if (!number.type.isFloat())
    return llvm::toString(number.bits, 10, isSigned);
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format(
      "%g", number.type.width() == 64 ? number.bits.bitsToDouble() : number.bits.bitsToFloat());
  return text;
}

/// The lines that a run prints. A line's meaning is the `NameLoc` of the op that printed it.
Lines interpret(mlir::ModuleOp module, llvm::StringRef scenario, const Validator &validator) {
  const core::Program program = lowerModule(module, validator.semantics, validator.options.model);
  const Interface interface = Interface::of(program, validator.options.model);
  const Scenario calls = llvm::cantFail(parseScenario(scenario, program, interface));
  Runner runner(program, interface);
  const Trace &trace = runner.replay(calls, calls.choices, {.fuel = standaloneFuel});

  Lines lines;
  StandaloneProgram::Line unfinished;
  const auto write = [&](llvm::StringRef text, llvm::StringRef meaning) {
    for (const char character : text)
      if (character == '\n')
        lines.emplace_back(std::exchange(unfinished, {})).meaning = meaning;
      else
        unfinished.text += character;
  };
  for (const Observation &observation : trace.observations) {
    if (observation.endsStep())
      continue;
    const core::Function &callee = *observation.external;
    const llvm::ArrayRef<InterfaceValue> values = trace.values(observation);
    mlir::Operation *op = program.sites[observation.site].op;
    const auto name = op->getLoc()->findInstanceOf<mlir::NameLoc>();
    const llvm::StringRef meaning = name && op->getName().getStringRef() == "func.call"
                                        ? name.getName().strref()
                                        : llvm::StringRef(ownOutput);
    if (values.size() == 1) {
      unfinished.hasPoison |= values.front().value.isPoison();
      write(textOf(values.front().value, callee.isPrint || callee.name == printSigned), meaning);
    } else if (callee.isPrint) {
      write(callee.name, meaning);
    }
  }
  if (!unfinished.text.empty())
    write("\n", ownOutput);
  if (trace.outcome.kind != OutcomeKind::Returned)
    lines.push_back({"(" + spell(trace.outcome, program) + ")", ""});
  return lines;
}

/// The pipeline that lowers the modules to the LLVM dialect. It has only the passes that they need,
/// since each pass may fold wrongly too.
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
  constexpr std::array<Lowering, 16> lowerings = {{
      {"tosa",
       "func.func(tosa-to-linalg-named,tosa-to-linalg),tosa-to-arith{include-apply-rescale},"
       "tosa-to-tensor,tosa-to-scf"},
      {"complex", "convert-complex-to-standard"},
      {"vector.mask", "lower-vector-mask"},
      // `copy-before-write` is avoided: with it, MLIR 22 reads uninitialized memory at each call.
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
      {"complex", "convert-complex-to-llvm"},
      {"math tosa complex", "convert-math-to-llvm,convert-math-to-libm"},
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

/// Builds the program, and checks that it is still miscompiled. See `addMainFunction` for `only`.
llvm::Expected<StandaloneProgram> tryPrinting(llvm::StringRef only, mlir::ModuleOp input,
                                              const Failure &failure, const Validator &validator) {
  llvm::Expected<RunnableModule> runnable = addMainFunction(
      input, failure.testCase().scenario, validator.semantics, validator.options.model, only);
  if (!runnable)
    return runnable.takeError();
  const mlir::ModuleOp before = *runnable->module;
  const TransformResult output = failure.underTest.start()->apply(before);
  if (!output.module)
    return llvm::createStringError("with a main function, " + output.reason);
  const std::string scenario = runnable->entry + "()";
  llvm::Expected<CaseResult> result =
      replayValidator(validator, scenario).compare("", before, *output.module);
  if (!result)
    return result.takeError();
  if (!result->check.witness ||
      !llvm::StringRef(result->check.witness->scenario).ends_with(scenario))
    return llvm::createStringError("the difference does not show in what a main function prints");
  const std::string lowering = loweringFor({before, *output.module});
  if (llvm::Error error = checkLowers({before, *output.module}, lowering, failure.underTest))
    return error;
  const auto look = [](mlir::Operation *op) { return mlir::WalkResult(mlir::failure(prints(op))); };
  return StandaloneProgram{
      printModule(before, mlir::OpPrintingFlags().printGenericOpForm(hasFaultySyntax(before))),
      runnable->entry,
      interpret(before, scenario, validator),
      interpret(*output.module, scenario, validator),
      lowering,
      input.walk(look).wasInterrupted(),
      hasFaultySyntax(*output.module)};
}

/// `failure` must have a witness. Returns an error if no program shows the miscompile.
llvm::Expected<StandaloneProgram> buildStandaloneProgram(const Failure &failure,
                                                         const Validator &validator) {
  if (failure.testCase().scenario.empty())
    return llvm::createStringError("the difference is in the module's interface");
  const ParsedFailure input(failure);
  if (!input.module)
    return llvm::createStringError("its module does not parse");
  llvm::Expected<StandaloneProgram> whole = tryPrinting("", *input.module, failure, validator);
  if (!whole)
    return whole;
  // The runtime rounds floats, and joins numbers that are printed without punctuation.
  if (whole->printsByItself && whole->expected == whole->actual)
    return llvm::createStringError("the difference is lost in the text that the module prints");

  // Try a shorter program that prints only the first number that differs.
  const auto differs = [](const auto &lines) {
    return std::get<0>(lines) != std::get<1>(lines) && !std::get<0>(lines).hasPoison;
  };
  const auto pairs = llvm::zip(whole->expected, whole->actual);
  const auto first = llvm::find_if(pairs, differs);
  if (first == pairs.end() || std::get<0>(*first).meaning.empty())
    return whole;
  std::optional<StandaloneProgram> brief = llvm::expectedToOptional(
      tryPrinting(std::get<0>(*first).meaning, *input.module, failure, validator));
  return brief && brief->expected != brief->actual ? std::move(*brief) : std::move(*whole);
}

/// A Markdown fence with more backticks than `text` has in a row, so that the text cannot close it.
std::string fenceFor(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

std::string code(StringRef text) {
  const std::string fence = fenceFor(text, 1);
  const std::string space = text.contains('`') ? " " : "";
  return fence + space + printable(text) + space + fence;
}

void printFenced(llvm::raw_ostream &out, StringRef language, StringRef text) {
  const std::string fence = fenceFor(text, 3);
  out << fence << language << '\n';
  for (const StringRef line : llvm::split(text, '\n'))
    out << printable(line) << '\n';
  out << fence << "\n\n";
}

void printBlock(llvm::raw_ostream &out, StringRef language, StringRef text) {
  printFenced(out, language, text.trim('\n'));
}

std::string optCommand(StringRef passes, StringRef flags, const TransformUnderTest &underTest) {
  const std::unique_ptr<mlir::MLIRContext> context = underTest.contexts().newContext();
  return ("$LLVM/bin/mlir-opt " + flags + (flags.empty() ? "" : " ") +
          quoteWord("--pass-pipeline=" + spellForOpt(passes, *context)))
      .str();
}

std::string commandOf(const TransformUnderTest &underTest, StringRef pluginFlags) {
  return underTest.tool() ? underTest.tool()->command().spelling()
                          : optCommand(underTest.spec().passes, pluginFlags, underTest);
}

constexpr llvm::StringLiteral whereLlvmIs = "LLVM=${LLVM:-" ASSAY_LLVM_PREFIX "}\n";

void printLines(llvm::raw_ostream &out, StringRef title,
                llvm::ArrayRef<StandaloneProgram::Line> lines) {
  out << title << "\n\n";
  printFenced(
      out, "text",
      lines.empty()
          ? "(nothing)"
          : llvm::join(llvm::map_range(lines, std::mem_fn(&StandaloneProgram::Line::text)), "\n"));
}

void printStandaloneProgram(llvm::raw_ostream &out, const StandaloneProgram &program,
                            const Failure &failure, StringRef command) {
  const Tool *tool = failure.underTest.tool();
  const bool asksForGenericForm = program.needsGenericForm && (!tool || tool->isOptDriver());
  out << "Save this as `bug.mlir`:\n\n";
  printBlock(out, "mlir", program.module);
  out << "Run it without the transform, and with it:\n\n";
  printBlock(out, "sh",
             whereLlvmIs.str() + "run() {\n  " +
                 optCommand(program.lowering, "", failure.underTest) +
                 " |\n    $LLVM/bin/mlir-runner -e " + program.entry +
                 " --entry-point-result=void --shared-libs=$LLVM/lib/libmlir_c_runner_utils.so" +
                 (program.printsByItself ? " |\n    awk 1  # ends the last line" : "") +
                 "\n}\n"
                 "run < bug.mlir\n" +
                 command.str() + (asksForGenericForm ? " --mlir-print-op-generic" : "") +
                 " < bug.mlir | run");
  llvm::SetVector<StringRef> meanings;
  for (const StandaloneProgram::Line &line : program.expected)
    if (!line.meaning.empty())
      meanings.insert(line.meaning);
  if (!meanings.empty())
    out << "It prints " << llvm::join(llvm::map_range(meanings, code), ", ") << ". ";
  printLines(out, "By the definitions of the ops, the input gives:", program.expected);
  printLines(out, "The output gives:", program.actual);

  const DifferenceKind kind = failure.seen.check.witness->kind;
  if (kind == DifferenceKind::MorePoison || kind == DifferenceKind::NewUndefinedBehaviour)
    out << "Poison and undefined behaviour allow any result, so the two runs may happen to "
           "agree.\n\n";
  else
    out << "If the passes that lower to LLVM have the same bug, both runs print the output's "
           "values.\n\n";
}

/// The failing module, converted to upstream dialects if it still fails in the same way there.
std::string portableInputOf(const Failure &failure, const Validator &validator) {
  const ParsedFailure input(failure);
  if (!input.module || !llvm::expectedToOptional(convertToUpstreamForm(*input.module)))
    return failure.module;
  std::string text = printModule(*input.module);
  if (text == failure.module)
    return text;
  const std::optional<Failure> again =
      FailureAnalyzer(validator).confirm(failure.underTest, {text, failure.testCase().scenario});
  return again && failsAlike(again->seen, failure.seen) ? text : failure.module;
}

void printPlainRecipe(llvm::raw_ostream &out, const Failure &failure, const Validator &validator,
                      StringRef command) {
  out << "Save this as `bug.mlir`:\n\n";
  printBlock(out, "mlir", portableInputOf(failure, validator));
  printBlock(out, "sh",
             (failure.underTest.tool() ? "" : whereLlvmIs.str()) + command.str() + " < bug.mlir");
  if (failure.seen.check.verdict == Verdict::Crash && !failure.seen.detail.empty())
    printBlock(out, "text", failure.seen.detail);
}

void printBlame(llvm::raw_ostream &out, const Blame &blame) {
  if (blame.pass.empty())
    return;
  out << "## Where it begins\n\nThe first step that shows it is " << code(blame.describe())
      << ".\n\n";
  for (const auto &[title, module] :
       {std::pair("Just before", &blame.before), std::pair("Just after", &blame.after)})
    if (!module->empty()) {
      out << title << " that step:\n\n";
      printBlock(out, "mlir", *module);
    }
}

/// A maintainer must know at once whether the pass is wrong only in runs that it may rule out.
void printAssumptions(llvm::raw_ostream &out, const CheckResult &check, AssumptionSet granted) {
  if (const std::optional<Condition> &condition = check.condition)
    out << "This is no bug if the pass may assume that " << describeAssumptions(condition->needed)
        << ". With " << code(assumeFlag(condition->needed)) << ", Assay's verdict is "
        << code(describeGranted(*condition)) << ".\n\n";
  if (check.witness && !granted.empty())
    out << "It happens even if " << describeAssumptions(granted) << " ("
        << code(assumeFlag(granted)) << ").\n\n";
}

StringRef describeVerdict(Verdict verdict) {
  if (verdict == Verdict::Conditional)
    return "relies on an assumption";
  if (verdict == Verdict::Wrong)
    return "changes what a program does";
  if (verdict == Verdict::Invalid)
    return "leaves invalid IR";
  return verdict == Verdict::Crash ? "crashes" : "hangs";
}

} // namespace

void printBugReport(llvm::raw_ostream &out, const Failure &failure, const Validator &validator,
                    StringRef pluginFlags) {
  const std::string command = commandOf(failure.underTest, pluginFlags);
  const CheckResult &check = failure.seen.check;
  const Tool *tool = failure.underTest.tool();
  const std::string culprit = failure.blame.culprit();
  out << "# " << code(failure.blame.pass.empty() ? command : failure.blame.pass) << ' '
      << describeVerdict(failure.diagnosis().verdict)
      << (culprit.empty() ? "" : ": " + code(culprit)) << "\n\n"
      << code(check.reason) << "\n\n";
  if (check.witness && !check.witness->elements.empty())
    out << code(check.witness->elements) << "\n\n";
  printAssumptions(out, check, validator.options.model.assumed);
  out << "Seen with "
      << code(toolVersions() + (tool && tool->isOptDriver() ? "; " + tool->version() : ""))
      << ".\n\n## To reproduce\n\n";
  if (!check.witness) {
    printPlainRecipe(out, failure, validator, command);
  } else if (llvm::Expected<StandaloneProgram> program =
                 buildStandaloneProgram(failure, validator)) {
    printStandaloneProgram(out, *program, failure, command);
  } else {
    printPlainRecipe(out, failure, validator, command);
    out << "Compare the input and the output on " << code(check.witness->scenario)
        << ". Assay could not build a runnable program: "
        << code(llvm::toString(program.takeError())) << ".\n\n";
  }
  printBlame(out, failure.blame);
}

} // namespace assay
