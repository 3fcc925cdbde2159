#include "harness/suite/CaseChecker.h"

#include "harness/input/Scanner.h"
#include "harness/suite/Digests.h"
#include "harness/suite/Shortfalls.h"

namespace assay {
namespace {

llvm::Expected<CaseResult> unread(const Heading &heading, const SourceCase &part,
                                  const ParsedCase &parsed, Company company) {
  // A lossy case is valid MLIR whose meaning Assay does not know, so it is never an error.
  if (company == Company::Alone && parsed.status != ParseStatus::Lossy)
    return llvm::createStringError(parsed.problem);
  CaseResult result = heading.unknown(parsed.cause, parsed.problem);
  result.shortfalls.front().digest = digestOfTokens(part.text);
  return result;
}

bool seemsUnchanged(llvm::Expected<CaseResult> &judged) {
  return judged && judged->compared && !judged->check.changed;
}

CaseResult hiddenByNormalizer(const Heading &heading) {
  return CaseResult::unknown(
      heading.name, Cause::HiddenByNormalizer,
      "the sides differ as written, but --normalize makes them the same, so nothing was compared; "
      "give a command that only parses and prints");
}

} // namespace

CaseResult completeResult(const Heading &heading, llvm::Expected<CaseResult> judged,
                          mlir::ModuleOp input, mlir::ModuleOp output) {
  if (!judged) {
    CaseResult result =
        heading.unknown(Cause::NothingToCompare, llvm::toString(judged.takeError()));
    result.omission = Omission::LacksFunction;
    return result;
  }
  judged->origin = heading.origin;
  judged->shortfalls = findShortfalls(judged->check, input, output);
  return std::move(*judged);
}

llvm::Expected<CaseResult> CaseChecker::compare(const Heading &heading, CaseInFile before,
                                                CaseInFile after, Company company) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = reader.parse(before.file, before.part, *context);
  if (!input.module)
    return unread(heading, before.part, input, company);

  const ParsedCase output = reader.parse(after.file, after.part, *context);
  if (output.status == ParseStatus::Malformed)
    return completeResult(heading,
                          CaseResult::uncompared(heading.name, Verdict::Invalid, output.problem),
                          *input.module, nullptr);
  if (!output.module)
    return unread(heading, before.part, output, company);
  llvm::Expected<CaseResult> judged =
      validator.compare(heading.name, *input.module, *output.module);
  if ((input.isNormalized || output.isNormalized) && seemsUnchanged(judged) &&
      !areSpelledAlike(before.part.text, after.part.text))
    *judged = hiddenByNormalizer(heading);
  return completeResult(heading, std::move(judged), *input.module, *output.module);
}

llvm::Expected<CaseResult> CaseChecker::withInput(const Heading &heading, CaseInFile input,
                                                  Company company, Check check) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase parsed = reader.parse(input.file, input.part, *context);
  if (!parsed.module)
    return unread(heading, input.part, parsed, company);
  return check(parsed);
}

CaseResult CaseChecker::runPasses(const Heading &heading, const ParsedCase &input,
                                  Transform &transform) const {
  const TransformResult output = transform.apply(*input.module);
  if (const std::string problem = output.module ? findTooWideInteger(*output.module) : "";
      !problem.empty())
    return completeResult(
        heading, CaseResult::unknown(heading.name, Cause::InputLimit, "in the output: " + problem),
        *input.module, nullptr);
  return completeResult(heading, validator.assess(heading.name, *input.module, output),
                        *input.module, output.module.get());
}

CaseResult CaseChecker::runTool(const Heading &heading, const ParsedCase &input,
                                llvm::StringRef text, const ToolTransform &tool) const {
  const ToolResult output = tool.run(*input.module, text);
  llvm::Expected<CaseResult> judged =
      validator.assess(heading.name, *input.module, output.transformed);
  if (judged && output.transformed.status == TransformStatus::Declined)
    judged->check.cause = output.cause;
  if ((input.isNormalized || output.isNormalized) && seemsUnchanged(judged) &&
      tool.changedText(*input.module, text, output))
    *judged = hiddenByNormalizer(heading);
  return completeResult(heading, std::move(judged), *input.module, output.transformed.module.get());
}

} // namespace assay
