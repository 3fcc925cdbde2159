#include "harness/input/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error cannotRead(llvm::StringRef path, const llvm::Twine &cause) {
  return llvm::createStringError("cannot read '" + displayName(path) + "': " + cause);
}

llvm::Expected<std::string> readOpenFile(fs::file_t file, uint64_t maxBytes) {
  auto tooLarge = [&] {
    return llvm::createStringError("it is larger than the limit of " + llvm::Twine(maxBytes >> 20) +
                                   " MiB; raise that with --max-input-size");
  };
  fs::file_status status;
  if (!fs::status(file, status) && fs::is_regular_file(status) && status.getSize() > maxBytes)
    return tooLarge();

  // A pipe has no size to ask for, so the limit is also checked as it is read.
  std::string bytes;
  std::vector<char> chunk(size_t{1} << 16);
  while (bytes.size() <= maxBytes) {
    llvm::Expected<size_t> count = fs::readNativeFile(file, chunk);
    if (!count)
      return count.takeError();
    if (*count == 0)
      return bytes;
    bytes.append(chunk.data(), *count);
  }
  return tooLarge();
}

llvm::Expected<std::string> readPath(llvm::StringRef path, uint64_t maxBytes) {
  if (path == standardInputPath)
    return readOpenFile(fs::getStdinHandle(), maxBytes);
  if (fs::is_directory(path))
    return llvm::createStringError("it is a folder, and a file is needed");
  llvm::Expected<fs::file_t> file = fs::openNativeFileForRead(path);
  if (!file)
    return file.takeError();
  const llvm::scope_exit close(
      [&] { llvm::consumeError(llvm::errorCodeToError(fs::closeFile(*file))); });
  return readOpenFile(*file, maxBytes);
}

} // namespace

llvm::StringRef displayName(llvm::StringRef path) {
  return path == standardInputPath ? "<stdin>" : path;
}

llvm::Expected<std::string> readBytes(llvm::StringRef path, uint64_t maxBytes) {
  llvm::Expected<std::string> bytes = readPath(path, maxBytes);
  if (!bytes)
    return cannotRead(path, llvm::toString(bytes.takeError()));
  return bytes;
}

llvm::StringRef decodeText(llvm::StringRef bytes, std::string &storage) {
  const llvm::ArrayRef<char> raw(bytes.data(), bytes.size());
  if (llvm::hasUTF16ByteOrderMark(raw) && llvm::convertUTF16ToUTF8String(raw, storage))
    bytes = storage;
  bytes.consume_front("\xEF\xBB\xBF");
  return bytes;
}

bool isMlirFile(llvm::StringRef path) { return llvm::sys::path::extension(path) == ".mlir"; }

bool isTextOrBytecode(llvm::StringRef path) {
  return isMlirFile(path) || path.ends_with(".mlirbc");
}

llvm::Expected<std::vector<std::string>>
filesBelow(llvm::StringRef folder, llvm::function_ref<bool(llvm::StringRef)> isWanted) {
  std::vector<std::string> files;
  std::error_code error;
  // Links to folders are not followed, as they may form a cycle.
  for (fs::recursive_directory_iterator entry(folder, error, /*follow_symlinks=*/false), end;
       entry != end && !error; entry.increment(error))
    if (isWanted(entry->path()) && fs::is_regular_file(entry->path()))
      files.push_back(entry->path());
  if (error)
    return cannotRead(folder, error.message());
  llvm::sort(files);
  return files;
}

llvm::Expected<std::vector<std::string>>
expandFolders(llvm::ArrayRef<std::string> paths,
              llvm::function_ref<bool(llvm::StringRef)> isWanted) {
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    fs::file_status status;
    if (path != standardInputPath)
      if (const std::error_code error = fs::status(path, status))
        return cannotRead(path, error.message());
    if (!fs::is_directory(status)) {
      files.push_back(path);
      continue;
    }
    llvm::Expected<std::vector<std::string>> below = filesBelow(path, isWanted);
    if (!below)
      return below.takeError();
    if (below->empty())
      return llvm::createStringError("there is no .mlir file in '" + path + "'");
    llvm::append_range(files, *below);
  }
  return files;
}

} // namespace assay
