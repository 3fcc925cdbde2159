#include "harness/transform/ToolTransform.h"

#include "harness/input/FaultySyntax.h"
#include "harness/input/Printing.h"
#include "harness/transform/WorkerProcess.h"
#include "verify/Changes.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Regex.h"

#include <csignal>

namespace assay {
namespace {

using llvm::StringRef;
using Ending = CommandResult::Ending;
using enum TransformStatus;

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

/// How it crashed, or nothing.
std::optional<std::string> describeCrash(const CommandResult &result) {
  if (result.ending == Ending::Signalled)
    return describeSignal(result.code);
  // That is how a shell script reports the signal of what it ran.
  if (constexpr int base = 128; result.code > base && result.code <= base + SIGSYS)
    return describeSignal(result.code - base);
  if (result.code != 0 && findCrashReport(result.errors) != StringRef::npos)
    return describeExit(result.code);
  return std::nullopt;
}

} // namespace

TransformResult rejectedInput(const llvm::Twine &cause, std::string detail) {
  return TransformResult::stopped(Declined, ("the tool rejected the input; it " + cause).str(),
                                  std::move(detail));
}

TransformResult ToolTransform::apply(mlir::ModuleOp input) {
  return run(input, printModule(input));
}

TransformResult ToolTransform::applyToText(mlir::ModuleOp input, StringRef text) {
  // Bytecode is not portable, and some releases run the pipeline of a crash reproducer by
  // themselves.
  if (mlir::isBytecode({text, ""}) || text.contains("mlir_reproducer:"))
    return run(input, printModule(input));
  return run(input, text);
}

TransformResult ToolTransform::run(mlir::ModuleOp input, StringRef text) const {
  const CommandResult result = tool.command().run(text, limits);
  if (result.ending == Ending::OutOfTime)
    return TransformResult::stopped(Hang, limits.describeTime(), excerptOf(result.errors));
  if (result.ending == Ending::OutOfMemory)
    return TransformResult::stopped(Crash, limits.describeMemory(), excerptOf(result.errors));
  if (const std::optional<std::string> crash = describeCrash(result))
    return TransformResult::stopped(Crash, "the transform " + *crash, excerptOf(result.errors));
  if (!result.succeeded())
    return explainRefusal(result, text);
  TransformResult output = readOutput(result, input);
  if (output.status == Invalid && tool.isOptDriver())
    // The pass is not to blame for the known faults of MLIR's printers.
    if (TransformResult generic =
            readOutput(tool.command().plus("--mlir-print-op-generic").run(text, limits), input);
        generic.module && hasFaultySyntax(*generic.module))
      return generic;
  return output;
}

// A rejected input, a pass that signals failure and invalid output all exit with status 1. Only the
// last goes away without the verifier that runs after each pass.
TransformResult ToolTransform::explainRefusal(const CommandResult &result, StringRef text) const {
  const StringRef error = firstErrorIn(result.errors);
  const std::string detail = excerptOf(result.errors);
  if (!error.empty()) {
    const CommandResult unverified = tool.command().plus("--verify-each=false").run(text, limits);
    const bool gotFurther = unverified.succeeded() || describeCrash(unverified) ||
                            (tool.isOptDriver() && unverified.ending == Ending::Exited &&
                             firstErrorIn(unverified.errors) != error);
    if (gotFurther)
      return TransformResult::stopped(Invalid, ("the tool left invalid IR: " + error).str(),
                                      detail);
  }
  const std::string cause = error.empty() ? describeExit(result.code) : ("says: " + error).str();
  return rejectedInput(cause, detail);
}

TransformResult ToolTransform::readOutput(const CommandResult &result, mlir::ModuleOp input) const {
  ParsedCase output = reader.parse("<output>", result.output, *input.getContext());
  const StringRef error = firstErrorIn(result.errors);
  const bool didNothing =
      output.module ? areIdentical(input, *output.module) : StringRef(result.output).trim().empty();
  if (didNothing && !error.empty())
    return rejectedInput("says: " + error, excerptOf(result.errors));
  if (output.module)
    return TransformResult::done(std::move(output.module));
  if (didNothing)
    return TransformResult::stopped(Declined, "the tool printed nothing on standard output");

  const StringRef found = firstErrorIn(output.problem);
  const std::string problem = found.empty() ? output.problem : found.str();
  // Another release may have other syntax, or a verifier that is less strict.
  if (output.status != ParseStatus::Malformed ||
      (tool.withoutPasses().run(result.output, limits).succeeded() && tool.checksItsInput(limits)))
    return TransformResult::stopped(
        Declined, "Assay cannot read what the tool printed (--normalize may help): " + problem,
        output.problem);
  return TransformResult::stopped(Invalid, "the tool printed invalid IR: " + problem,
                                  output.problem);
}

} // namespace assay
