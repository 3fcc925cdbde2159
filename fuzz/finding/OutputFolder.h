#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace assay {

/// At every moment the file is as it was, or has all its new contents.
llvm::Error writeWhole(llvm::StringRef path, llvm::StringRef contents);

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

} // namespace assay
