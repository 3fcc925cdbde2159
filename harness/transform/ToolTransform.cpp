#include "harness/transform/ToolTransform.h"

#include "harness/input/Files.h"
#include "harness/input/ModuleIO.h"
#include "harness/input/Tokenizer.h"
#include "support/Subprocess.h"
#include "verify/StructuralEquality.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Regex.h"

#include <csignal>

namespace assay {
namespace {

using llvm::StringRef;
using enum TransformStatus;

/// The part of a tool's standard error that is worth showing: its start, or the crash report.
std::string excerptOf(StringRef errors) {
  constexpr size_t linesBefore = 3;
  constexpr size_t mostLines = 40;
  constexpr size_t longestLine = 400;
  const size_t report = findCrashReport(errors);
  const size_t line = report == StringRef::npos ? 0 : errors.take_front(report).count('\n');
  llvm::SmallVector<StringRef> lines;
  errors.rtrim().split(lines, '\n');
  const auto rest = llvm::ArrayRef(lines).drop_front(line - std::min(line, linesBefore));
  llvm::SmallVector<StringRef> shown(rest.take_front(mostLines));
  // The last frame tells how deep the stack was.
  const llvm::Regex frame("^ *#?[0-9]+ ");
  const auto omitted = llvm::reverse(rest.drop_front(shown.size()));
  if (const auto last = llvm::find_if(omitted, [&](StringRef each) { return frame.match(each); });
      last != omitted.end())
    shown.push_back(*last);
  const std::string text = llvm::join(
      llvm::map_range(shown, [](StringRef each) { return each.take_front(longestLine); }), "\n");
  return StringRef(text).trim().str();
}

/// Says how the tool crashed. Returns nothing if it did not.
std::optional<WaitStatus> crashOf(const CommandResult &result) {
  if (result.status.isSignal)
    return result.status;
  // A shell script exits with 128 plus the signal that killed its command.
  if (constexpr int base = 128; result.status.code > base && result.status.code <= base + SIGSYS)
    return WaitStatus{.isSignal = true, .code = result.status.code - base};
  if (hasFailed(result) && findCrashReport(result.errors) != StringRef::npos)
    return result.status;
  return std::nullopt;
}

/// Whether the custom syntax of the input's ops loses something, with no pass at all. The
/// normalizer is asked, since a tool that is a script may do harm of its own.
bool garblesInput(const CaseReader &reader, StringRef text, const ProcessLimits &limits) {
  if (!reader.normalizer)
    return false;
  std::vector<std::string> words = reader.normalizer->words();
  llvm::erase_if(words, [](StringRef word) { return word.ends_with("-mlir-print-op-generic"); });
  const CommandResult custom = reader.normalizer->withWords(std::move(words)).run(text, limits);
  return custom.succeeded() && hasFailed(reader.normalizer->run(custom.output, limits));
}

/// Reruns an opt driver with -o, to get the module apart from what its passes print. Returns
/// nothing if the passes print nothing.
std::optional<std::string> findModuleAlone(const ExternalCommand &command, StringRef text,
                                           const ProcessLimits &limits) {
  llvm::SmallString<128> path;
  if (llvm::sys::fs::createTemporaryFile("assay-output", "mlir", path))
    return std::nullopt;
  const llvm::FileRemover remover(path);
  const CommandResult result = command.plus("-o").plus(path).run(text, limits);
  if (!result.succeeded() || result.output.empty())
    return std::nullopt;
  std::optional<std::string> module = llvm::expectedToOptional(readBytes(path, limits.memoryBytes));
  return module == "" ? std::nullopt : module;
}

/// Whether a pass may have printed text of its own beside the module. If that text is IR, the
/// module ends up nested in another.
bool mayHoldOtherText(const ParsedCase &output) {
  return !output.module || !output.module.get().getOps<mlir::ModuleOp>().empty();
}

/// `cause` completes a sentence that starts with "it", such as "exited with status 1".
TransformResult rejectedInput(const llvm::Twine &cause, std::string detail = "") {
  return TransformResult::stopped(Declined, ("the tool rejected the input; it " + cause).str(),
                                  std::move(detail));
}

struct BatchPart {
  bool isMissing() const { return output.trim().empty(); }

  StringRef output;
  /// The first error that the tool reported for this part.
  StringRef error = {};
};

/// One process of a batch, with its output split into parts.
struct BatchRun {
  BatchRun(const Tool &tool, const ExternalCommand &command, llvm::ArrayRef<BatchItem *> items,
           ProcessLimits limits);
  BatchRun(const BatchRun &) = delete;

  CommandResult result;
  /// The process crashed or hung.
  bool died = false;
  /// One part for each item that the process is known to have finished.
  std::vector<BatchPart> parts;
};

BatchRun::BatchRun(const Tool &tool, const ExternalCommand &command,
                   llvm::ArrayRef<BatchItem *> items, ProcessLimits limits) {
  std::string input;
  // The line numbers of the markers, counted from 1.
  std::vector<size_t> lines;
  for (size_t line = 0; const BatchItem *item : items) {
    if (!input.empty()) {
      input += splitMarker.str() + "\n";
      lines.push_back(++line);
    }
    const std::string text = StringRef(tool.spell(item->input, item->text)).rtrim().str() + "\n";
    input += text;
    line += llvm::count(text, '\n');
  }
  // The tool prints as it goes, so a limit on silence detects a hang as soon as for one module.
  limits.silence = limits.time;
  limits.time += std::chrono::milliseconds(20) * items.size();
  result = command.plus("--split-input-file").run(input, limits);
  died = !(result.succeeded() || result.exitedWith(1)) ||
         findCrashReport(result.errors) != StringRef::npos;

  llvm::SmallVector<StringRef> outputs;
  StringRef(result.output).split(outputs, splitMarker.str() + "\n");
  if (died ? outputs.size() > items.size() : outputs.size() != items.size())
    return;
  outputs.pop_back_n(died);
  for (const StringRef output : outputs)
    parts.push_back({output});
  // Older releases give the line of the marker here, and newer ones that of the error.
  for (const StringRef line : llvm::split(result.errors, '\n'))
    if (size_t number = 0; !line.split("<stdin>:").second.consumeInteger(10, number))
      if (const size_t index = llvm::upper_bound(lines, number) - lines.begin();
          index < parts.size() && parts[index].error.empty())
        parts[index].error = firstErrorIn(line);
}

void takeResults(const BatchRun &run, const TransformUnderTest &transform,
                 llvm::MutableArrayRef<BatchItem> items,
                 llvm::function_ref<bool()> shouldContinue) {
  std::vector<BatchItem *> refused;
  std::vector<StringRef> errors;
  std::vector<BatchItem *> printed;
  std::vector<StringRef> texts;
  std::vector<mlir::MLIRContext *> contexts;
  for (auto [item, part] : llvm::zip(items, run.parts))
    if (part.isMissing()) {
      refused.push_back(&item);
      errors.push_back(part.error);
    } else if (part.error.empty()) {
      printed.push_back(&item);
      texts.push_back(part.output);
      contexts.push_back(item.input.getContext());
    }
  for (auto [item, output] :
       llvm::zip_equal(printed, transform.reader().parseAll("<output>", texts, contexts)))
    if (!mayHoldOtherText(output))
      item->result = TransformResult::done(std::move(output.module));
  if (refused.empty() || !shouldContinue())
    return;
  // As in `explainRefusal`: invalid output gets further without the verifier, and a refusal does
  // not.
  const BatchRun unverified(*transform.tool(),
                            transform.tool()->command().plus("--verify-each=false"), refused,
                            transform.limits());
  for (auto [item, error, part] : llvm::zip(refused, errors, unverified.parts))
    if (part.isMissing() && part.error == error)
      item->result = rejectedInput(error.empty() ? "gives no reason" : "says: " + error.str());
}

/// Skips the items that may have killed a process. Its buffered output is lost, so the culprit may
/// be any of the items that fit in the buffer.
llvm::MutableArrayRef<BatchItem> skipPossibleCulprits(llvm::MutableArrayRef<BatchItem> items) {
  constexpr size_t bufferBytes = 8192;
  for (size_t bytes = 0; !items.empty() && bytes < bufferBytes;)
    bytes += items.consume_front().text.size();
  return items;
}

} // namespace

TransformResult ToolTransform::apply(mlir::ModuleOp input) {
  return applyToText(input, printModule(input));
}

TransformResult ToolTransform::applyToText(mlir::ModuleOp input, StringRef text) {
  return run(input, text).transformed;
}

ToolResult ToolTransform::run(mlir::ModuleOp input, StringRef text) const {
  const std::string given = tool.spell(input, text);
  CommandResult result = tool.command().run(given, limits);
  if (result.exceeded == ExceededLimit::Time)
    return {TransformResult::stopped(Hang, describeTimeLimit(limits), excerptOf(result.errors))};
  if (result.exceeded == ExceededLimit::Memory)
    return {TransformResult::crashed(std::nullopt, limits, excerptOf(result.errors))};
  if (const std::optional<WaitStatus> death = crashOf(result))
    return {TransformResult::crashed(death, limits, excerptOf(result.errors))};
  if (hasFailed(result))
    return {explainRefusal(result, given)};
  ToolResult output = readOutput(tool.command(), std::move(result), input, given);
  if (output.transformed.status != Invalid || !tool.isOptDriver())
    return output;
  // The pass is not to blame for the known faults of MLIR's printers, nor for a printer that
  // garbles the input by itself.
  const ExternalCommand command = tool.command().plus("--mlir-print-op-generic");
  ToolResult generic = readOutput(command, command.run(given, limits), input, given);
  if (generic.transformed.module &&
      (hasFaultySyntax(*generic.transformed.module) || garblesInput(reader, given, limits)))
    return generic;
  return output;
}

bool ToolTransform::changedText(mlir::ModuleOp input, StringRef text,
                                const ToolResult &result) const {
  const std::string given = tool.spell(input, text);
  return !areSpelledAlike(
      tool.isOptDriver() ? tool.withoutPasses().run(given, limits).output : given, result.text);
}

// A rejected input, a pass that signals failure and invalid output all exit with status 1. Only
// invalid output goes away when the verifier that runs after each pass is turned off.
TransformResult ToolTransform::explainRefusal(const CommandResult &result, StringRef text) const {
  const StringRef error = firstErrorIn(result.errors);
  const std::string detail = excerptOf(result.errors);
  if (!error.empty()) {
    const CommandResult unverified = tool.command().plus("--verify-each=false").run(text, limits);
    const bool gotFurther =
        !hasFailed(unverified) || crashOf(unverified) ||
        (tool.isOptDriver() && !unverified.exceeded && !unverified.status.isSignal &&
         firstErrorIn(unverified.errors) != error);
    if (gotFurther)
      return TransformResult::invalid("the tool left invalid IR", error.str(), detail);
  }
  const std::string cause = error.empty() ? result.status.describe() : ("says: " + error).str();
  return rejectedInput(cause, detail);
}

ToolResult ToolTransform::readOutput(const ExternalCommand &command, CommandResult result,
                                     mlir::ModuleOp input, StringRef text) const {
  ParsedCase output = reader.parse("<output>", result.output, *input.getContext());
  // Prefer standard output, since a wrapper script may edit what its opt driver prints.
  if (tool.isOptDriver() && mayHoldOtherText(output))
    if (std::optional<std::string> module = findModuleAlone(command, text, limits)) {
      if (!StringRef(result.output).contains(*module))
        return {TransformResult::stopped(Declined,
                                         "a pass prints on standard output, and the module cannot "
                                         "be told from its text; let it print on standard error"),
                Cause::UnreadableInput};
      result.output = std::move(*module);
      output = reader.parse("<output>", result.output, *input.getContext());
    }

  const StringRef error = firstErrorIn(result.errors);
  const bool didNothing =
      output.module ? areIdentical(input, *output.module) : StringRef(result.output).trim().empty();
  if (didNothing && !error.empty())
    return {rejectedInput("says: " + error, excerptOf(result.errors))};
  if (output.module)
    return {TransformResult::done(std::move(output.module)), Cause::None, std::move(result.output),
            output.isNormalized};
  if (didNothing)
    return {TransformResult::stopped(Declined, "the tool printed nothing on standard output")};

  const StringRef found = firstErrorIn(output.problem);
  const std::string problem = found.empty() ? output.problem : found.str();
  if (output.status == ParseStatus::Malformed) {
    // Another release may have other syntax, or a verifier that is less strict.
    const CommandResult reread = tool.withoutPasses().run(result.output, limits);
    const std::string headline = "the tool printed invalid IR";
    // Where Assay lacks a dialect, only the tool can say what is amiss.
    if (const StringRef own = firstErrorIn(reread.errors);
        hasFailed(reread) && !own.empty() && output.cause == Cause::DialectNotLoaded)
      return {TransformResult::invalid(headline, own.str(), excerptOf(reread.errors))};
    if (hasFailed(reread) || !tool.checksItsInput(limits))
      return {TransformResult::invalid(headline, problem, output.problem)};
  }
  const StringRef hint = output.cause == Cause::UnreadableInput ? " (--normalize may help)" : "";
  return {TransformResult::stopped(
              Declined, "Assay cannot read what the tool printed" + hint.str() + ": " + problem,
              output.problem),
          output.cause};
}

bool transformBatch(const TransformUnderTest &transform, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> shouldContinue) {
  bool allFinished = true;
  while (items.size() > 1 && shouldContinue()) {
    const BatchRun run(*transform.tool(), transform.tool()->command(),
                       llvm::to_vector(llvm::make_pointer_range(items)), transform.limits());
    takeResults(run, transform, items, shouldContinue);
    if (!run.died)
      return allFinished && !run.parts.empty();
    allFinished = false;
    items = skipPossibleCulprits(items.drop_front(run.parts.size()));
  }
  return allFinished;
}

} // namespace assay
