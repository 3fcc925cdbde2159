#include "support/AtomicFile.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

namespace assay {

namespace fs = llvm::sys::fs;

constexpr llvm::StringLiteral unfinishedExtension = ".unfinished";

// `llvm::writeToOutput` would rename a file that a full disk has cut short.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef contents) {
  llvm::SmallString<128> unfinished;
  int descriptor = -1;
  if (const std::error_code error =
          fs::createUniqueFile(path + ".%%%%%%" + unfinishedExtension, descriptor, unfinished))
    return llvm::errorCodeToError(error);
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true);
  out << contents;
  out.close();
  std::error_code error = out.error();
  out.clear_error();
  if (!error)
    error = fs::rename(unfinished, path);
  if (error)
    std::ignore = fs::remove(unfinished);
  return llvm::errorCodeToError(error);
}

bool isUnfinishedWrite(llvm::StringRef path) { return path.ends_with(unfinishedExtension); }

} // namespace assay
