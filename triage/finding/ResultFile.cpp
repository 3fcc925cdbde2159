#include "triage/finding/ResultFile.h"

#include "harness/input/Files.h"
#include "triage/finding/OutputFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <unistd.h>

namespace assay {

namespace fs = llvm::sys::fs;

static llvm::Error cannotWriteResult(llvm::StringRef path, const llvm::Twine &cause) {
  return llvm::createStringError("cannot write '" + path + "': " + cause);
}

static bool isOpenAs(int descriptor, llvm::StringRef path) {
  fs::file_status open;
  fs::file_status named;
  return !fs::status(descriptor, open) && !fs::status(path, named) && fs::is_regular_file(named) &&
         fs::equivalent(open, named);
}

llvm::Expected<ResultFile> ResultFile::create(llvm::StringRef name, llvm::StringRef inputPath) {
  ResultFile file;
  file.name = name;
  if (file.isStandardOutput())
    return file;
  if (inputPath == standardInputPath ? isOpenAs(STDIN_FILENO, name)
                                     : fs::equivalent(name, inputPath))
    return cannotWriteResult(name, "it is the input, which Assay never changes");
  // Renaming over it would lose what a log that is being appended to holds.
  if (isOpenAs(STDOUT_FILENO, name)) {
    file.name = "-";
    return file;
  }
  if (name.ends_with("/") || fs::is_directory(name))
    return cannotWriteResult(name, "it is a folder");
  if (!fs::exists(name)) {
    file.target = file.name;
    if (const llvm::StringRef folder = llvm::sys::path::parent_path(name); !folder.empty())
      if (llvm::Error error = prepareFolder(folder))
        return error;
  } else if (llvm::SmallString<128> real; fs::is_regular_file(name) && !fs::real_path(name, real)) {
    file.target = real.str();
  }
  return file;
}

llvm::Error ResultFile::update(llvm::StringRef text) {
  contents = text;
  if (target.empty())
    return llvm::Error::success();
  if (llvm::Error error = writeWhole(target, text))
    return cannotWriteResult(name, llvm::toString(std::move(error)));
  return llvm::Error::success();
}

llvm::Error ResultFile::finish() const {
  if (!target.empty())
    return llvm::Error::success();
  std::error_code error;
  llvm::raw_fd_ostream out(name, error);
  if (!error) {
    (out << contents).flush();
    error = out.error();
    out.clear_error();
  }
  return error ? cannotWriteResult(name, error.message()) : llvm::Error::success();
}

} // namespace assay
