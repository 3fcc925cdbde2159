#pragma once

#include "support/AtomicFile.h"

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// Removes the unfinished files that a killed process has left.
void removeUnfinished(llvm::StringRef folder);

/// Whether it is named as a campaign names the modules that it keeps: by a hash alone.
bool isCorpusEntry(llvm::StringRef path);

/// Where a campaign keeps the modules that failed once, but not when replayed.
constexpr llvm::StringLiteral unconfirmedFolder = "unconfirmed";
bool isUnconfirmed(llvm::StringRef path);

/// Sorted. Empty if the folder cannot be read.
std::vector<std::string> listFolder(llvm::StringRef folder);

/// Creates the folder and those above it, and makes sure that files can be written in it.
llvm::Error prepareFolder(llvm::StringRef folder);

struct SavedFile {
  std::string path;
  /// False if the same file was there already.
  bool created = false;
};

/// Writes a file that is whole or absent at every moment. Its name is `title`, made safe, and a
/// hash of `contents`, so it never replaces a different file.
llvm::Expected<SavedFile> saveFile(llvm::StringRef folder, llvm::StringRef title,
                                   llvm::StringRef extension, llvm::StringRef contents);
/// One that was saved under the title.
std::optional<std::string> findSavedFile(llvm::StringRef folder, llvm::StringRef title);

} // namespace assay
