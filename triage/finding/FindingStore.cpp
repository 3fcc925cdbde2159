#include "triage/finding/FindingStore.h"

#include "triage/finding/FindingFiles.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

#include <filesystem>

namespace assay {

std::string replayCommandOf(const StoredFinding &finding) {
  return "assay repro " + quoteWord(finding.file.path) + finding.replayFlags;
}

bool FindingStore::wants(const std::string &signature, uint64_t ops) const {
  const auto known = bySignature.find(signature);
  return known == bySignature.end() || (ops < known->second.ops && !adopted.contains(signature));
}

llvm::Error FindingStore::add(StoredFinding finding, llvm::StringRef text,
                              llvm::StringRef unreduced) {
  if (!wants(finding.signature, finding.ops))
    return llvm::Error::success();
  if (llvm::Error error = saveFile(folder, finding.signature, ".mlir", text).moveInto(finding.file))
    return error;
  if (!unreduced.empty()) {
    const std::filesystem::path saved(finding.file.path);
    const std::filesystem::path aside = saved.parent_path().parent_path() / unreducedFolder.str();
    finding.unreducedPath = aside / saved.filename();
    if (llvm::Error error = prepareFolder(aside.string()))
      return error;
    if (llvm::Error error = writeAtomically(finding.unreducedPath, unreduced))
      return llvm::createStringError("cannot write '" + finding.unreducedPath +
                                     "': " + llvm::toString(std::move(error)));
  }

  StoredFinding &kept = bySignature[finding.signature];
  const StoredFinding larger = std::exchange(kept, std::move(finding));
  // A file that was there before belongs to another run.
  if (!larger.file.created)
    return llvm::Error::success();
  if (!larger.unreducedPath.empty())
    if (const std::error_code error = llvm::sys::fs::remove(larger.unreducedPath))
      return llvm::errorCodeToError(error);
  return llvm::errorCodeToError(llvm::sys::fs::remove(larger.file.path));
}

void FindingStore::adopt(StoredFinding finding) {
  adopted.insert(finding.signature);
  bySignature.emplace(std::string(finding.signature), std::move(finding));
}

bool FindingStore::hasNewFailure() const {
  return llvm::any_of(llvm::make_second_range(bySignature), [&](const StoredFinding &finding) {
    return isFailure(finding.verdict) && !adopted.contains(finding.signature);
  });
}

std::vector<StoredFinding> FindingStore::findings() const {
  std::vector<StoredFinding> all;
  all.reserve(bySignature.size());
  for (const StoredFinding &finding : llvm::make_second_range(bySignature)) {
    // Another campaign in the same folder may have replaced the file with a smaller finding.
    std::string &path = all.emplace_back(finding).file.path;
    all.back().hits = hits.lookup(finding.signature);
    if (!llvm::sys::fs::exists(path))
      path = findSavedFile(folder, finding.signature).value_or(path);
  }
  return all;
}

} // namespace assay
