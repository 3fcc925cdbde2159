#include "harness/suite/CaseChecker.h"

#include "harness/suite/Shortfalls.h"

namespace assay {

static llvm::Expected<CaseResult> unread(const Heading &heading, const SourceCase &part,
                                         const ParsedCase &parsed, Company company) {
  // A lossy case is good MLIR. It is only its meaning that Assay does not know.
  if (company == Company::Alone && parsed.status != ParseStatus::Lossy)
    return llvm::createStringError(parsed.problem);
  CaseResult result = heading.unknown(parsed.problem);
  result.shortfalls = {shortfallOfText(part.text)};
  return result;
}

CaseResult completeResult(const Heading &heading, llvm::Expected<CaseResult> judged,
                          mlir::ModuleOp input) {
  if (!judged) {
    CaseResult result = heading.unknown(llvm::toString(judged.takeError()));
    result.omission = Omission::LacksFunction;
    return result;
  }
  judged->origin = heading.origin;
  judged->shortfalls = findShortfalls(judged->check, input);
  return std::move(*judged);
}

llvm::Expected<CaseResult> CaseChecker::compare(const Heading &heading, CaseInFile before,
                                                CaseInFile after, Company company) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = reader.parse(before.file, before.part, *context);
  if (!input.module)
    return unread(heading, before.part, input, company);

  const ParsedCase output = reader.parse(after.file, after.part, *context);
  if (output.module)
    return completeResult(heading, judge.compare(heading.name, *input.module, *output.module),
                          *input.module);
  if (output.status == ParseStatus::Malformed)
    return completeResult(heading,
                          CaseResult::uncompared(heading.name, Verdict::Invalid, output.problem),
                          *input.module);
  return unread(heading, before.part, output, company);
}

llvm::Expected<CaseResult> CaseChecker::transformAndCompare(const Heading &heading,
                                                            CaseInFile input, Transform &transform,
                                                            Company company) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase parsed = reader.parse(input.file, input.part, *context);
  if (!parsed.module)
    return unread(heading, input.part, parsed, company);
  const mlir::ModuleOp module = *parsed.module;
  return completeResult(
      heading, judge.assess(heading.name, module, transform.applyToText(module, input.part.text)),
      module);
}

} // namespace assay
