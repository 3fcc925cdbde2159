#include "fuzz/finding/FindingStore.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

namespace assay {

bool FindingStore::wants(const std::string &signature, uint64_t ops) const {
  const auto known = bySignature.find(signature);
  return known == bySignature.end() || ops < known->second.ops;
}

llvm::Error FindingStore::add(Verdict verdict, const std::string &signature, uint64_t ops,
                              llvm::StringRef text) {
  if (!wants(signature, ops))
    return llvm::Error::success();
  llvm::Expected<SavedFile> file = saveFile(folder, signature, ".mlir", text);
  if (!file)
    return file.takeError();

  const StoredFinding larger =
      std::exchange(bySignature[signature], {verdict, signature, ops, std::move(*file)});
  // A file that was there before belongs to another run.
  if (!larger.file.created)
    return llvm::Error::success();
  return llvm::errorCodeToError(llvm::sys::fs::remove(larger.file.path));
}

std::vector<StoredFinding> FindingStore::findings() const {
  const auto values = llvm::make_second_range(bySignature);
  return {values.begin(), values.end()};
}

} // namespace assay
