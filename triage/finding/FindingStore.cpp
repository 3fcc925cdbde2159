#include "triage/finding/FindingStore.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace assay {

bool FindingStore::wants(const std::string &signature, uint64_t ops) const {
  const auto known = bySignature.find(signature);
  return known == bySignature.end() || (ops < known->second.ops && !adopted.contains(signature));
}

llvm::Error FindingStore::add(StoredFinding finding, llvm::StringRef text) {
  if (!wants(finding.signature, finding.ops))
    return llvm::Error::success();
  if (llvm::Error error = saveFile(folder, finding.signature, ".mlir", text).moveInto(finding.file))
    return error;

  StoredFinding &kept = bySignature[finding.signature];
  const StoredFinding larger = std::exchange(kept, std::move(finding));
  // A file that was there before belongs to another run.
  if (!larger.file.created)
    return llvm::Error::success();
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
    if (!llvm::sys::fs::exists(path))
      path = findSavedFile(folder, finding.signature).value_or(path);
  }
  return all;
}

} // namespace assay
