#include "harness/FileChecker.h"

#include "harness/input/Files.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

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

llvm::Error FileChecker::compare(llvm::StringRef beforePath, llvm::StringRef afterPath) {
  if (beforePath == standardInputPath && afterPath == standardInputPath)
    return llvm::createStringError("only one of the two files can be standard input");
  llvm::Expected<SourceFile> before = SourceFile::read(beforePath, reader.limits);
  if (!before)
    return before.takeError();
  llvm::Expected<SourceFile> after = SourceFile::read(afterPath, reader.limits);
  if (!after)
    return after.takeError();
  llvm::Expected<std::vector<CasePair>> pairs = pairUp(*before, *after);
  if (!pairs)
    return pairs.takeError();

  for (const auto &[beforeCase, afterCase] : *pairs)
    if (llvm::Error error = comparePair(*before, beforeCase, *after, afterCase, pairs->size() == 1))
      return error;
  return finish();
}

llvm::Error FileChecker::comparePair(SourceFile &beforeFile, const SourceCase &beforeCase,
                                     SourceFile &afterFile, const SourceCase &afterCase,
                                     bool alone) {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const ParsedCase before = reader.parse(beforeFile, beforeCase, *context);
  if (!before.module)
    return reportUnread(beforeCase, before, alone);

  const ParsedCase after = reader.parse(afterFile, afterCase, *context);
  if (after.module)
    report(judge.compare(beforeCase.name, *before.module, *after.module));
  else if (after.status == ParseStatus::Malformed)
    report(CaseResult::uncompared(beforeCase.name, Verdict::Invalid, after.problem));
  else
    return reportUnread(beforeCase, after, alone);
  return llvm::Error::success();
}

llvm::Error FileChecker::transformAndCompare(llvm::ArrayRef<std::string> paths,
                                             Transform &transform) {
  llvm::Expected<std::vector<std::string>> files = expandFolders(paths);
  if (!files)
    return files.takeError();
  for (const std::string &path : *files)
    if (llvm::Error error = transformFile(path, transform, files->size() == 1))
      return error;
  return finish();
}

llvm::Error FileChecker::transformFile(llvm::StringRef path, Transform &transform, bool onlyFile) {
  llvm::Expected<SourceFile> file = SourceFile::read(path, reader.limits);
  if (!file) {
    if (onlyFile)
      return file.takeError();
    report(CaseResult::uncompared(displayName(path).str(), Verdict::Unknown,
                                  llvm::toString(file.takeError())));
    return llvm::Error::success();
  }

  const std::vector<SourceCase> cases = file->cases();
  for (const SourceCase &sourceCase : cases) {
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    const ParsedCase input = reader.parse(*file, sourceCase, *context);
    if (input.module)
      report(judge.assess(sourceCase.name, *input.module,
                          transform.applyToText(*input.module, sourceCase.text)));
    else if (llvm::Error error = reportUnread(sourceCase, input, onlyFile && cases.size() == 1))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error FileChecker::reportUnread(const SourceCase &sourceCase, const ParsedCase &parsed,
                                      bool alone) {
  // A lossy case is good MLIR. It is only its meaning that Assay does not know.
  if (alone && parsed.status != ParseStatus::Lossy)
    return llvm::createStringError(parsed.problem);
  report(CaseResult::uncompared(sourceCase.name, Verdict::Unknown, parsed.problem));
  return llvm::Error::success();
}

void FileChecker::report(llvm::Expected<CaseResult> result) {
  if (!result) {
    leftOut = llvm::toString(result.takeError());
    return;
  }
  reportedAny = true;
  listener(std::move(*result));
}

llvm::Error FileChecker::finish() const {
  return reportedAny ? llvm::Error::success() : llvm::createStringError(leftOut);
}

} // namespace assay
