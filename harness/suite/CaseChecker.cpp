#include "harness/suite/CaseChecker.h"

#include "harness/input/Files.h"
#include "harness/input/Tokenizer.h"
#include "harness/suite/Digests.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

llvm::Expected<CaseResult> unread(const CaseId &id, const SourceCase &part,
                                  const ParsedCase &parsed, OnUnreadable onUnreadable) {
  // A lossy case is valid MLIR whose meaning Assay does not know, so it is never an error.
  if (onUnreadable == OnUnreadable::Fail && parsed.status != ParseStatus::Lossy)
    return llvm::createStringError(parsed.problem);
  CaseResult result = id.unknown(parsed.cause, parsed.problem);
  result.unproved.front().digest = digestOfTokens(part.text);
  return result;
}

bool seemsUnchanged(llvm::Expected<CaseResult> &validated) {
  return validated && validated->compared && !validated->check.changed;
}

CaseResult hiddenByNormalizer(const CaseId &id) {
  return CaseResult::unknown(
      id.name, Cause::HiddenByNormalizer,
      "the sides differ as written, but --normalize makes them the same, so nothing was compared; "
      "give a command that only parses and prints");
}

using CasePair = std::pair<SourceCase, SourceCase>;

llvm::Expected<std::vector<CasePair>> pairUp(const SourceFile &before, const SourceFile &after) {
  // mlir-opt prints an empty module for a blank part, so those count if that makes the files match.
  const bool byPart = before.parts().size() == after.parts().size() &&
                      before.cases().size() != after.cases().size();
  const std::vector<SourceCase> left = byPart ? before.parts().vec() : before.cases();
  const std::vector<SourceCase> right = byPart ? after.parts().vec() : after.cases();
  if (left.size() != right.size())
    return llvm::createStringError(
        llvm::formatv("cannot pair up the cases: '{0}' has {1} and '{2}' has {3}", before.name(),
                      left.size(), after.name(), right.size()));

  std::vector<CasePair> pairs;
  for (auto [beforeCase, afterCase] : llvm::zip_equal(left, right))
    if (!beforeCase.blank)
      pairs.emplace_back(beforeCase, afterCase);
  return pairs;
}

} // namespace

CaseResult completeResult(const CaseId &id, llvm::Expected<CaseResult> validated,
                          mlir::ModuleOp input, mlir::ModuleOp output) {
  if (!validated) {
    CaseResult result = id.unknown(Cause::NothingToCompare, llvm::toString(validated.takeError()));
    result.exclusion = Exclusion::LacksFunction;
    return result;
  }
  validated->origin = id.origin;
  validated->unproved = findUnprovedParts(validated->check, input, output);
  return std::move(*validated);
}

llvm::Expected<CaseResult> CaseChecker::compare(const CaseId &id, CaseInFile before,
                                                CaseInFile after, OnUnreadable onUnreadable) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase input = reader.parse(before.file, before.part, *context);
  if (!input.module)
    return unread(id, before.part, input, onUnreadable);

  const ParsedCase output = reader.parse(after.file, after.part, *context);
  if (output.status == ParseStatus::Malformed)
    return completeResult(id, CaseResult::uncompared(id.name, Verdict::Invalid, output.problem),
                          *input.module, nullptr);
  if (!output.module)
    return unread(id, before.part, output, onUnreadable);
  llvm::Expected<CaseResult> validated = validator.compare(id.name, *input.module, *output.module);
  if ((input.isNormalized || output.isNormalized) && seemsUnchanged(validated) &&
      !areSpelledAlike(before.part.text, after.part.text))
    *validated = hiddenByNormalizer(id);
  return completeResult(id, std::move(validated), *input.module, *output.module);
}

llvm::Expected<CaseResult> CaseChecker::withInput(const CaseId &id, CaseInFile input,
                                                  OnUnreadable onUnreadable, Check check) const {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase parsed = reader.parse(input.file, input.part, *context);
  if (!parsed.module)
    return unread(id, input.part, parsed, onUnreadable);
  return check(parsed);
}

CaseResult CaseChecker::runPasses(const CaseId &id, const ParsedCase &input,
                                  Transform &transform) const {
  const TransformResult output = transform.apply(*input.module);
  if (const std::string problem = output.module ? findTooWideInteger(*output.module) : "";
      !problem.empty())
    return completeResult(
        id, CaseResult::unknown(id.name, Cause::InputLimit, "in the output: " + problem),
        *input.module, nullptr);
  return completeResult(id, validator.validate(id.name, *input.module, output), *input.module,
                        output.module.get());
}

CaseResult CaseChecker::runTool(const CaseId &id, const ParsedCase &input, llvm::StringRef text,
                                const ToolTransform &tool) const {
  const ToolResult output = tool.run(*input.module, text);
  llvm::Expected<CaseResult> validated =
      validator.validate(id.name, *input.module, output.transformed);
  if (validated && output.transformed.status == TransformStatus::Declined)
    validated->check.cause = output.cause;
  if ((input.isNormalized || output.isNormalized) && seemsUnchanged(validated) &&
      tool.changedText(*input.module, text, output))
    *validated = hiddenByNormalizer(id);
  return completeResult(id, std::move(validated), *input.module, output.transformed.module.get());
}

llvm::Expected<std::vector<Job>> planPairs(const CaseChecker &checker, llvm::StringRef beforePath,
                                           llvm::StringRef afterPath) {
  if (beforePath == standardInputPath && afterPath == standardInputPath)
    return llvm::createStringError("only one of the two files can be standard input");
  llvm::Expected<SourceFile> before = SourceFile::read(beforePath, checker.reader.limits);
  if (!before)
    return before.takeError();
  llvm::Expected<SourceFile> after = SourceFile::read(afterPath, checker.reader.limits);
  if (!after)
    return after.takeError();
  const auto files =
      std::make_shared<std::pair<SourceFile, SourceFile>>(std::move(*before), std::move(*after));
  llvm::Expected<std::vector<CasePair>> pairs = pairUp(files->first, files->second);
  if (!pairs)
    return pairs.takeError();

  const OnUnreadable onUnreadable =
      pairs->size() == 1 ? OnUnreadable::Fail : OnUnreadable::ReportUnknown;
  std::vector<Job> jobs;
  for (const CasePair &pair : *pairs)
    jobs.push_back(
        Job::of(CaseInFile{files->first, pair.first}.id(), [=, &checker](const CaseId &id) {
          return checker.compare(id, {files->first, pair.first}, {files->second, pair.second},
                                 onUnreadable);
        }));
  return jobs;
}

} // namespace assay
