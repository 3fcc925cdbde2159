#include "harness/input/CaseReader.h"
#include "harness/input/ModuleIO.h"
#include "harness/report/Formatting.h"
#include "interpreter/core/Printer.h"
#include "interpreter/core/Verifier.h"
#include "interpreter/scenario/ProgramOutput.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/ScalableVectors.h"
#include "tools/assay/Commands.h"
#include "tools/flags/Flags.h"
#include "verify/CheckResult.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

constexpr llvm::StringLiteral runExamples =
    "  assay run counter.mlir --call 'set(1)' --call 'get()'\n"
    "  assay run after.mlir --call 'g:=9; f(2) {ext -> (7)}'\n"
    "  assay run test.mlir --entry main\n";

struct RunFlags {
  cl::list<std::string> paths{cl::Positional, cl::desc("FILE")};
  cl::list<std::string> calls{
      "call", cl::value_desc("calls"),
      cl::desc("A call to make after start-up, or a whole scenario as a report prints it")};
  cl::opt<std::string> entry{"entry", cl::value_desc("name"),
                             cl::desc("Run this function, and print only what mlir-runner would")};
  cl::opt<bool> printCoreIr{
      "print-core-ir",
      cl::desc("Print and verify the core IR that the module is lowered to, before any call")};
  cl::opt<bool> printExpanded{"print-expanded",
                              cl::desc("Print the module with each op replaced by its definition")};
  ModelFlags model;
  RunLimitFlags limits{Limits()};
  InputFlags input;
  NormalizeFlag normalizer;
  ExtensionFlags plugins;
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

std::string placeOf(const core::Program &program, core::SiteId id) {
  const SourceSite site = SourceSite::of(program.sites[id].op);
  return llvm::formatv("{0}:{1}:{2}: stopped at '{3}'", printable(site.file), site.line,
                       site.column, printable(site.opName));
}

llvm::Expected<ExitStatus> runEntry(const core::Program &program, const Interface &interface,
                                    const RunFlags &flags) {
  const auto entry = llvm::find_if(
      interface.entries, [&](const Interface::Entry &each) { return each.name == flags.entry; });
  const auto isNumber = [](core::BoundaryType type) { return !type.type && !type.isPointer; };
  if (entry == interface.entries.end() || !entry->signature.arguments.empty() ||
      !llvm::all_of(entry->signature.results, isNumber))
    return llvm::createStringError("--entry: the module defines no function @" +
                                   spellName(flags.entry) +
                                   " that takes nothing, and returns only numbers");
  Scenario scenario;
  scenario.calls.emplace_back().entry = entry - interface.entries.begin();
  Runner runner(program, interface);
  Trace trace = runner.replay(scenario, {}, flags.limits.limits());
  // Nothing plays the environment here, so the run counts only up to the first call of it.
  const auto call = llvm::find_if(trace.observations, std::mem_fn(&Observation::isExternalCall));
  std::string ending =
      trace.outcome.kind == OutcomeKind::Returned ? "" : spell(trace.outcome, program);
  if (call != trace.observations.end()) {
    ending = "no semantics for the external function @" + spellName(call->external->name);
    trace.outcome = {OutcomeKind::Unsupported, call->site};
    trace.observations.erase(call, trace.observations.end());
  }
  const auto isUnknown = [&](const Observation &each) {
    return hasAny(each.pathTaint, core::Taint::Opaque) ||
           llvm::any_of(trace.values(each), [](const InterfaceValue &shown) {
             return hasAny(shown.value.taint, core::Taint::Opaque);
           });
  };
  if (const auto guess = llvm::find_if(trace.observations, isUnknown);
      guess != trace.observations.end()) {
    ending = "no semantics for " + llvm::join(program.opaqueValues, ", ");
    trace.outcome = {OutcomeKind::Unsupported, guess->site};
    trace.observations.erase(guess, trace.observations.end());
  }
  printProgramOutput(llvm::outs(), trace);
  llvm::outs().flush();
  if (!ending.empty())
    llvm::errs() << placeOf(program, trace.outcome.site) << ": " << printable(ending) << '\n';
  return statusOf(trace.outcome.kind);
}

llvm::Expected<ExitStatus> run(mlir::ModuleOp module, const Semantics &semantics,
                               const RunFlags &flags) {
  Model model = flags.model.model();
  model.linksRunner = !flags.entry.empty();
  const mlir::OwningOpRef<mlir::ModuleOp> fixed =
      hasScalableVectors(module) ? fixVscale(module, model.vscale.value_or(1)) : nullptr;
  const core::Program program = lowerModule(fixed ? *fixed : module, semantics, model);
  if (flags.printCoreIr) {
    core::printProgram(llvm::outs(), program);
    if (llvm::Error error = core::verifyProgram(program))
      return error;
    if (flags.calls.empty() && flags.entry.empty())
      return ExitStatus::Passed;
  }
  const Interface interface = Interface::of(program, model);
  if (!flags.entry.empty())
    return runEntry(program, interface, flags);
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
  if (trace.outcome.kind != OutcomeKind::Returned)
    out << placeOf(program, trace.outcome.site) << '\n';
  return statusOf(trace.outcome.kind);
}

} // namespace

llvm::Expected<ExitStatus> runCommand(const CommandLine &commandLine, Extensions &extensions) {
  RunFlags flags;
  commandLine.parse(runExamples);
  if (flags.paths.size() != 1)
    return llvm::createStringError("run takes one file, but got " +
                                   countOf(flags.paths.size(), "path"));
  if (!flags.entry.empty() && !flags.calls.empty())
    return llvm::createStringError("--entry and --call exclude each other");
  llvm::Expected<ContextFactory> contexts = flags.plugins.load(extensions, &flags.normalizer);
  if (!contexts)
    return contexts.takeError();
  llvm::Expected<CaseReader> reader =
      CaseReader::create(flags.normalizer, flags.input.applyLimits());
  if (!reader)
    return reader.takeError();
  llvm::Expected<SourceFile> file = SourceFile::read(flags.paths[0], reader->limits);
  if (!file)
    return file.takeError();
  const std::vector<SourceCase> cases = file->cases();
  if (cases.size() != 1)
    return llvm::createStringError("run takes one module, but " + file->name() + " holds " +
                                   countOf(cases.size(), "case"));

  const std::unique_ptr<mlir::MLIRContext> context = contexts->newContext();
  const ParsedCase parsed = reader->parse(*file, cases.front(), *context);
  if (!parsed.module)
    return llvm::createStringError(parsed.problem);
  const ExpandedModule expanded(*parsed.module, extensions.semantics, flags.model.model());
  if (flags.printExpanded) {
    llvm::outs() << printModule(*expanded) << '\n';
    if (flags.calls.empty() && flags.entry.empty() && !flags.printCoreIr)
      return ExitStatus::Passed;
  }
  llvm::Expected<ExitStatus> status = run(*expanded, extensions.semantics, flags);
  llvm::outs().flush();
  if (!status || *status == ExitStatus::Undecided)
    for (const DefinitionGap &gap : expanded.gaps())
      llvm::errs() << "note: " << printable(gap.describe()) << '\n';
  return status;
}

} // namespace assay
