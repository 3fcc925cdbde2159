#include "triage/finding/FindingFiles.h"

#include "harness/input/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace assay {

bool isKeptAside(llvm::StringRef path) {
  const llvm::StringRef folder = llvm::sys::path::filename(llvm::sys::path::parent_path(path));
  return folder == unconfirmedFolder || folder == unreducedFolder;
}

llvm::Error forEachFinding(const std::string &path, FindingVisitor visit) {
  const auto isWanted = [](llvm::StringRef file) { return isMlirFile(file) && !isKeptAside(file); };
  llvm::Expected<std::vector<std::string>> files =
      llvm::sys::fs::is_directory(path) ? filesBelow(path, isWanted) : expandFolders(path);
  if (!files)
    return files.takeError();
  for (const std::string &each : *files)
    if (const std::optional<SourceFile> file = llvm::expectedToOptional(SourceFile::read(each, {})))
      if (const llvm::StringRef text = file->parts().front().text;
          const std::optional<Finding> finding = llvm::expectedToOptional(parseFinding(text)))
        visit(each, *finding, text);
  return llvm::Error::success();
}

llvm::Error forEachKnownFinding(llvm::ArrayRef<std::string> paths, FindingVisitor visit) {
  for (const std::string &path : paths) {
    bool hasAny = false;
    if (llvm::Error error = forEachFinding(path, [&](const auto &...found) {
          hasAny = true;
          visit(found...);
        }))
      return error;
    if (!hasAny && !llvm::sys::fs::is_directory(path))
      return llvm::createStringError("--known names '" + path + "', which is not a finding");
  }
  return llvm::Error::success();
}

} // namespace assay
