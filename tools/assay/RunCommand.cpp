#include "harness/input/SourceFile.h"
#include "harness/report/Formatting.h"
#include "interpreter/core/Printer.h"
#include "interpreter/core/Verifier.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"
#include "verify/CheckResult.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

constexpr llvm::StringLiteral runExamples =
    "  assay run counter.mlir --call 'set(1)' --call 'get()'\n"
    "  assay run after.mlir --call 'g:=9; f(2) {ext -> (7)}'\n";

struct RunFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("FILE")};
  cl::list<std::string> calls{
      "call", cl::value_desc("calls"),
      cl::desc("A call to make after start-up, or a whole scenario as a report prints it")};
  cl::opt<bool> printCoreIr{
      "print-core-ir",
      cl::desc("Print and verify the core IR that the module is lowered to, before any call")};
  ModelFlags model;
  RunLimitFlags limits{Limits()};
  InputFlags input;
  PluginFlags plugins;
};

ExitStatus statusOf(OutcomeKind ending) {
  switch (ending) {
  case OutcomeKind::Returned:
  case OutcomeKind::Exited:
    return ExitStatus::Passed;
  case OutcomeKind::Trapped:
  case OutcomeKind::Undefined:
  case OutcomeKind::Diverged:
    return ExitStatus::Failed;
  case OutcomeKind::OutOfFuel:
  case OutcomeKind::OutOfMemory:
  case OutcomeKind::Unsupported:
    return ExitStatus::Undecided;
  }
  llvm_unreachable("every ending is listed");
}

llvm::Expected<ExitStatus> run(mlir::ModuleOp module, const Semantics &semantics,
                               const RunFlags &flags) {
  const core::Program program = lowerModule(module, semantics, flags.model.model());
  if (flags.printCoreIr) {
    core::printProgram(llvm::outs(), program);
    if (llvm::Error error = core::verifyProgram(program))
      return error;
    if (flags.calls.empty())
      return ExitStatus::Passed;
  }
  const Interface interface = Interface::of(program, flags.model.model());
  llvm::Expected<Scenario> scenario =
      parseScenario(llvm::join(flags.calls, "; "), program, interface);
  if (!scenario)
    return llvm::createStringError("--call: " + llvm::toString(scenario.takeError()));

  Runner runner(program, interface);
  const Trace &trace = runner.replay(*scenario, scenario->choices, flags.limits.limits());
  if (trace.missedObject)
    return llvm::createStringError("--call names an object that the environment has not seen by "
                                   "then, or that has another type");

  llvm::raw_ostream &out = llvm::outs();
  printTranscript(out, *scenario, trace, program, interface);
  if (trace.outcome.kind != OutcomeKind::Returned) {
    const SourceSite site = SourceSite::of(program.sites[trace.outcome.site].op);
    out << printable(site.file) << ':' << site.line << ':' << site.column << ": stopped at '"
        << printable(site.opName) << "'\n";
  }
  return statusOf(trace.outcome.kind);
}

} // namespace

llvm::Expected<ExitStatus> runCommand(const CommandLine &commandLine, Extensions &extensions) {
  RunFlags flags;
  commandLine.parse(runExamples);
  if (flags.paths.size() != 1)
    return llvm::createStringError("run takes one file, but got " +
                                   countOf(flags.paths.size(), "path"));
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<SourceFile> file = SourceFile::read(flags.paths[0], flags.input.applyLimits());
  if (!file)
    return file.takeError();
  const std::vector<SourceCase> cases = file->cases();
  if (cases.size() != 1)
    return llvm::createStringError("run takes one module, but " + file->name() + " holds " +
                                   countOf(cases.size(), "case"));

  const std::unique_ptr<mlir::MLIRContext> context = contexts->newContext();
  const ParsedCase parsed = file->parse(cases.front(), *context);
  if (!parsed.module)
    return llvm::createStringError(parsed.problem);
  return run(*parsed.module, extensions.semantics, flags);
}

} // namespace assay
