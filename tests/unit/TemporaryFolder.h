#pragma once

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

namespace assay {

class TemporaryFolder {
public:
  TemporaryFolder() { check(llvm::sys::fs::createUniqueDirectory("assay-test", folder)); }
  TemporaryFolder(const TemporaryFolder &) = delete;
  ~TemporaryFolder() { check(llvm::sys::fs::remove_directories(folder)); }

  std::string path() const { return folder.str().str(); }

private:
  static void check(std::error_code error) { llvm::cantFail(llvm::errorCodeToError(error)); }

  llvm::SmallString<128> folder;
};

} // namespace assay
