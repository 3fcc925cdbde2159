// The files and folders that Assay writes. A killed process never leaves half a result.
#pragma once

#include "support/AtomicFile.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// Removes the unfinished files that a killed process has left.
void removeUnfinished(llvm::StringRef folder);

/// The paths in a folder, sorted. Empty if the folder cannot be read.
std::vector<std::string> listFolder(llvm::StringRef folder);

/// Creates the folder and its parents, and checks that it is writable.
llvm::Error prepareFolder(llvm::StringRef folder);

struct SavedFile {
  std::string path;
  /// False if the same file was there already.
  bool created = false;
};

/// Writes a file atomically. Its name is `title`, made safe, and a hash of `contents`, so it never
/// replaces a different file.
llvm::Expected<SavedFile> saveFile(llvm::StringRef folder, llvm::StringRef title,
                                   llvm::StringRef extension, llvm::StringRef contents);
/// The path of some file that `saveFile` wrote under this title.
std::optional<std::string> findSavedFile(llvm::StringRef folder, llvm::StringRef title);

/// The destination of a report, or of a reduction's best result so far. A regular file is replaced
/// atomically on each `update`. A pipe or a device gets only the last text, on `finish`.
class ResultFile {
public:
  /// Fails if `name` is the input file.
  static llvm::Expected<ResultFile> create(llvm::StringRef name, llvm::StringRef inputPath);

  const std::string &path() const { return name; }
  bool isStandardOutput() const { return name == "-"; }

  llvm::Error update(llvm::StringRef text);
  llvm::Error finish() const;

private:
  std::string name;
  /// The path with links resolved. Empty unless the destination is a regular file.
  std::string target;
  std::string contents;
};

} // namespace assay
