#include "harness/transform/Tool.h"

#include "harness/input/ModuleIO.h"
#include "harness/input/OlderReleases.h"
#include "harness/transform/PipelineText.h"
#include "support/ExternalCommand.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;

/// The time limit for asking the tool about itself, as with --help.
constexpr std::chrono::milliseconds queryTimeLimit = std::chrono::seconds(10);

ProcessLimits queryLimits(const ProcessLimits &limits) {
  return {.time = std::clamp<std::chrono::milliseconds>(limits.time, std::chrono::seconds(2),
                                                        queryTimeLimit)};
}

/// Goes by indentation: a pass's options are indented more than the pass, and other options less.
llvm::StringSet<> passesListedIn(StringRef help) {
  llvm::StringSet<> passes;
  for (StringRef line : llvm::split(help.split("Compiler passes to run\n").second, '\n')) {
    if (line.starts_with("  --"))
      break;
    if (line.consume_front("      --"))
      passes.insert(line.take_until(llvm::isSpace));
  }
  return passes;
}

StringRef firstLineWith(StringRef text, StringRef phrase) {
  for (const StringRef line : llvm::split(text, '\n'))
    if (line.contains(phrase))
      return line.trim();
  return {};
}

/// The tool's complaint about its arguments, if it has one. A pass that fails on the module is not
/// such a complaint, and either cites `<stdin>` or says nothing.
StringRef findUsageError(const CommandResult &trial) {
  const StringRef errors = trial.errors;
  // The wordings of LLVM's option parser, MLIR's pipeline parser and MLIR's plugin loader.
  for (const StringRef phrase :
       {"Unknown command line argument", "does not refer to a registered", "<Pass-Options-Parser>",
        "Cannot find option named", "expected pass pipeline to be wrapped", "Can't add pass",
        "Request ignored"})
    if (const StringRef line = firstLineWith(errors, phrase); !line.empty())
      return line;
  const bool refused = trial.exitedWith(1) && findCrashReport(errors) == StringRef::npos;
  return refused && !errors.contains("<stdin>") ? errors.trim().split('\n').first : "";
}

bool isNested(StringRef stage) { return stage.ends_with(')'); }

std::string flagFor(StringRef stage) {
  const auto [name, options] = stage.split('{');
  return ("--" + name + (options.empty() ? "" : "=") + options.substr(0, options.size() - 1)).str();
}

} // namespace

StringRef firstErrorIn(StringRef errors) {
  return firstLineWith(errors, "error: ").split("error: ").second;
}

bool hasFailed(const CommandResult &result) {
  return !result.succeeded() || (StringRef(result.output).trim().empty() &&
                                 (!firstErrorIn(result.errors).empty() ||
                                  findCrashReport(result.errors) != StringRef::npos));
}

size_t findCrashReport(StringRef errors) {
  size_t first = StringRef::npos;
  for (const StringRef sign : {"PLEASE submit a bug report", "Stack dump", "LLVM ERROR: ",
                               "Sanitizer: ", "UNREACHABLE executed", ": Assertion `"})
    first = std::min(first, errors.find(sign));
  return first;
}

llvm::Expected<Tool> Tool::identify(StringRef text, const ProcessLimits &limits) {
  llvm::Expected<ExternalCommand> command = ExternalCommand::parse(text);
  if (!command)
    return command.takeError();
  const ProcessLimits brief = queryLimits(limits);
  const auto start = std::chrono::steady_clock::now();
  const CommandResult help = command->plus("--help").run("", brief);
  if (help.exitedWith(cannotRunStatus))
    return llvm::createStringError("cannot run '" + command->words().front() +
                                   "': " + StringRef(help.errors).split('\n').first);

  Tool tool(*command);
  tool.idleTime =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  tool.knownPasses = passesListedIn(help.output);
  if (tool.isOptDriver())
    tool.separatePasses();
  return tool;
}

llvm::Expected<Tool> Tool::create(StringRef text, const ProcessLimits &limits) {
  llvm::Expected<Tool> tool = identify(text, limits);
  if (!tool || !tool->isOptDriver())
    return tool;
  if (llvm::Error error = tool->tryArguments(limits))
    return error;
  if (!tool->checksItsInput(queryLimits(limits)))
    return llvm::createStringError(
        "the tool does not read standard input; leave any input file out of its command");
  return tool;
}

llvm::Error Tool::tryArguments(const ProcessLimits &limits) const {
  // An opt driver builds its pipeline only after it has read a module.
  const CommandResult trial = whole.run("module {}\n", queryLimits(limits));
  if (const StringRef usageError = findUsageError(trial); !usageError.empty())
    return llvm::createStringError("the tool refuses its arguments: " + usageError);
  return llvm::Error::success();
}

bool Tool::checksItsInput(const ProcessLimits &limits) const {
  return hasFailed(base.run("This is not MLIR.\n", limits));
}

void Tool::separatePasses() {
  llvm::ArrayRef<std::string> words = whole.words();
  std::vector<std::string> others = {words.consume_front()};
  while (!words.empty()) {
    const OptArgument argument = OptArgument::take(words);
    if (argument.isPipeline()) {
      spelling = argument.value.ltrim().starts_with("builtin.module") ? Spelling::PipelineInModule
                                                                      : Spelling::Pipeline;
      passes = splitPipeline(argument.value);
    } else if (!argument.name.empty() && knownPasses.contains(argument.name)) {
      passes.push_back(argument.asStage());
    } else {
      others.push_back(argument.word.str());
    }
  }
  base = whole.withWords(std::move(others));
}

Tool Tool::withStages(llvm::ArrayRef<std::string> stages) const {
  Tool other = *this;
  other.passes = stages;
  other.whole = base;
  const std::string pipeline = llvm::join(stages, ",");
  const auto nest = [&](StringRef stage) { return nestAsFlagDoes(stage); };
  if (spelling == Spelling::PipelineInModule)
    other.whole = base.plus("--pass-pipeline=builtin.module(" + pipeline + ")");
  else if (spelling == Spelling::Pipeline)
    other.whole = base.plus("--pass-pipeline=" + pipeline);
  else if (llvm::any_of(stages, isNested))
    other.whole = base.plus("--pass-pipeline=builtin.module(" +
                            llvm::join(llvm::map_to_vector(stages, nest), ",") + ")");
  else
    for (const StringRef stage : stages)
      other.whole = other.whole.plus(flagFor(stage));
  return other;
}

std::string Tool::nestAsFlagDoes(StringRef stage) const {
  if (isNested(stage))
    return stage.str();
  const CommandResult result = base.plus(flagFor(stage))
                                   .plus("--dump-pass-pipeline")
                                   .run("module {}\n", {.time = queryTimeLimit});
  return nestAsIn(StringRef(result.errors).split(" passes:\n").second, stage);
}

Tool Tool::withWords(std::vector<std::string> words) const {
  Tool other(whole.withWords(std::move(words)));
  other.knownPasses = knownPasses;
  other.separatePasses();
  return other;
}

std::vector<std::string> Tool::stagesIn(StringRef command) const {
  std::optional<std::vector<std::string>> words = llvm::expectedToOptional(splitWords(command));
  return words ? withWords(std::move(*words)).passes : std::vector<std::string>();
}

bool Tool::wouldOnlyRunPasses(const ExternalCommand &command) const {
  constexpr std::array<StringRef, 6> harmless = {
      "allow-unregistered-dialect", "mlir-disable-threading", "mlir-print-debuginfo",
      "mlir-print-local-scope",     "mlir-print-op-generic",  "verify-each"};
  const Tool other = withWords(command.words());
  return isOptDriver() && llvm::all_of(other.base.words().drop_front(), [&](StringRef word) {
           return llvm::is_contained(harmless, OptArgument::flagName(word));
         });
}

std::string Tool::version() const {
  if (!isOptDriver())
    return "";
  const CommandResult result = base.plus("--version").run("", {.time = queryTimeLimit});
  return (llvm::sys::path::filename(whole.words().front()) + ": " +
          firstLineWith(result.output, "version"))
      .str();
}

std::optional<ExternalCommand> Tool::genericPrinter() const {
  llvm::file_magic kind;
  if (!isOptDriver() || llvm::identify_magic(base.programPath(), kind) ||
      (kind != llvm::file_magic::elf_executable && kind != llvm::file_magic::elf_shared_object) ||
      !llvm::all_of(base.words().drop_front(),
                    [](StringRef word) { return word.starts_with("-") && word.size() > 2; }))
    return std::nullopt;
  ExternalCommand printer = base;
  // With a local scope there are no aliases, which an unregistered type would not resolve.
  for (const StringRef flag :
       {"mlir-print-op-generic", "mlir-print-local-scope", "mlir-print-debuginfo"})
    if (!llvm::is_contained(llvm::map_range(base.words(), OptArgument::flagName), flag))
      printer = printer.plus(("--" + flag).str());
  return printer;
}

std::string Tool::spell(mlir::ModuleOp module, StringRef text) const {
  if (hasOlderForm(module)) {
    if (unsigned major = 0; !*release)
      *release = StringRef(version()).split("LLVM version ").second.consumeInteger(10, major)
                     ? LLVM_VERSION_MAJOR
                     : major;
    if (**release < LLVM_VERSION_MAJOR)
      return printForRelease(module, **release);
  }
  // Bytecode is not portable, and some releases run the pipeline of a crash reproducer by
  // themselves.
  return mlir::isBytecode({text, ""}) || text.contains("mlir_reproducer:") ? printModule(module)
                                                                           : text.str();
}

llvm::Error checkNamesNoFile(StringRef passesOrCommand, StringRef remedy) {
  if (!mayNameAFile(passesOrCommand))
    return llvm::Error::success();
  return llvm::createStringError("an option in " + passesOrCommand + " may name a file; " + remedy);
}

llvm::Error checkHarmless(StringRef text, const ProcessLimits &limits, StringRef remedy) {
  llvm::Expected<ExternalCommand> command = ExternalCommand::parse(text);
  if (!command)
    return command.takeError();
  const std::string &name = command->words().front();
  if (llvm::Regex("^[A-Za-z0-9_-]+-opt(-[0-9]+)?$").match(name))
    if (const std::optional<Tool> tool = llvm::expectedToOptional(Tool::identify(name, limits));
        tool && tool->wouldOnlyRunPasses(*command))
      return checkNamesNoFile(text, remedy);
  return llvm::createStringError("it would run " + text + "; " + remedy);
}

std::vector<std::string> Tool::dialects() const {
  if (!isOptDriver())
    return {};
  const CommandResult result = base.plus("--show-dialects").run("", {.time = queryTimeLimit});
  llvm::SmallVector<StringRef> names;
  llvm::SplitString(StringRef(result.output).split("Available Dialects:").second, names, ", \n");
  return {names.begin(), names.end()};
}

} // namespace assay
