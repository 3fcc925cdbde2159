#include "triage/bugreport/BugReport.h"

#include "harness/input/Printing.h"
#include "harness/report/Wording.h"
#include "harness/transform/PipelineText.h"
#include "triage/blame/FailureAnalyzer.h"
#include "triage/bugreport/Demonstration.h"
#include "triage/bugreport/UpstreamForm.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

using llvm::StringRef;

/// More backticks than the text has in a row, so that nothing in it can end the code.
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
                llvm::ArrayRef<Demonstration::Line> lines) {
  out << title << "\n\n";
  printFenced(
      out, "text",
      lines.empty()
          ? "(nothing)"
          : llvm::join(llvm::map_range(lines, std::mem_fn(&Demonstration::Line::text)), "\n"));
}

void printDemonstration(llvm::raw_ostream &out, const Demonstration &shown, const Failure &failure,
                        StringRef command) {
  const Tool *tool = failure.underTest.tool();
  const bool asksForGenericForm = shown.needsGenericForm && (!tool || tool->isOptDriver());
  out << "Save this as `bug.mlir`:\n\n";
  printBlock(out, "mlir", shown.module);
  out << "Run it without the transform, and with it:\n\n";
  printBlock(out, "sh",
             whereLlvmIs.str() + "run() {\n  " + optCommand(shown.lowering, "", failure.underTest) +
                 " |\n    $LLVM/bin/mlir-runner -e " + shown.entry +
                 " --entry-point-result=void --shared-libs=$LLVM/lib/libmlir_c_runner_utils.so" +
                 (shown.printsByItself ? " |\n    awk 1  # ends the last line" : "") +
                 "\n}\n"
                 "run < bug.mlir\n" +
                 command.str() + (asksForGenericForm ? " --mlir-print-op-generic" : "") +
                 " < bug.mlir | run");
  llvm::SetVector<StringRef> meanings;
  for (const Demonstration::Line &line : shown.expected)
    if (!line.meaning.empty())
      meanings.insert(line.meaning);
  if (!meanings.empty())
    out << "It prints " << llvm::join(llvm::map_range(meanings, code), ", ") << ". ";
  printLines(out, "By the definitions of the ops, the input gives:", shown.expected);
  printLines(out, "The output gives:", shown.actual);

  const DifferenceKind kind = failure.seen.check.witness->kind;
  if (kind == DifferenceKind::MorePoison || kind == DifferenceKind::NewUndefinedBehaviour)
    out << "Poison and undefined behaviour allow any result, so the two runs may happen to "
           "agree.\n\n";
  else
    out << "If the lowering has the same fault, both runs give the second.\n\n";
}

/// As it is, unless it fails alike in upstream's dialects.
std::string portableInputOf(const Failure &failure, const Validator &validator) {
  const ParsedFailure input(failure);
  if (!input.module || !llvm::expectedToOptional(convertToUpstreamForm(*input.module)))
    return failure.module;
  std::string text = printModule(*input.module);
  if (text == failure.module)
    return text;
  const std::optional<Failure> again =
      FailureAnalyzer(validator).confirm(failure.underTest, {text, failure.specimen().scenario});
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

StringRef deedOf(Verdict verdict) {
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
      << deedOf(check.verdict) << (culprit.empty() ? "" : ": " + code(culprit)) << "\n\n"
      << code(check.reason) << "\n\n";
  if (check.witness && !check.witness->elements.empty())
    out << code(check.witness->elements) << "\n\n";
  out << "Seen with "
      << code(toolVersions() + (tool && tool->isOptDriver() ? "; " + tool->version() : ""))
      << ".\n\n## To reproduce\n\n";
  if (check.verdict != Verdict::Wrong) {
    printPlainRecipe(out, failure, validator, command);
  } else if (llvm::Expected<Demonstration> shown = demonstrate(failure, validator)) {
    printDemonstration(out, *shown, failure, command);
  } else {
    printPlainRecipe(out, failure, validator, command);
    out << "Compare the input and the output on " << code(check.witness->scenario)
        << ". There is no program to run here: " << code(llvm::toString(shown.takeError()))
        << ".\n\n";
  }
  printBlame(out, failure.blame);
}

} // namespace assay
