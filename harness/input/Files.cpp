#include "harness/input/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error cannotRead(llvm::StringRef path, const llvm::Twine &cause,
                       std::error_code code = llvm::inconvertibleErrorCode()) {
  return llvm::createStringError(code, "cannot read '" + displayName(path) + "': " + cause);
}

llvm::Expected<std::string> readOpenFile(fs::file_t file, uint64_t maxBytes) {
  auto tooLarge = [&] {
    return llvm::createStringError(std::make_error_code(std::errc::file_too_large),
                                   "it is larger than the limit of " + llvm::Twine(maxBytes >> 20) +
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

/// Lists the files below a folder, each once. Links are followed last, so a file that can be
/// reached without one keeps its own name.
class FolderWalk {
public:
  explicit FolderWalk(llvm::function_ref<bool(llvm::StringRef)> isWanted) : isWanted(isWanted) {}

  llvm::Expected<std::vector<std::string>> run(llvm::StringRef folder) {
    if (llvm::Error error = enter(folder))
      return error;
    while (!links.empty())
      if (llvm::Error error = follow(links.extract(links.begin()).value()))
        return error;
    llvm::sort(files);
    return std::move(files);
  }

private:
  llvm::Error enter(llvm::StringRef folder) {
    if (!seen.insert(resolvedPath(folder)).second)
      return llvm::Error::success();
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end && !failure;
         entry.increment(failure)) {
      if (fs::is_symlink_file(entry->path()))
        links.insert(entry->path());
      else if (llvm::Error error = visit(entry->path()))
        return error;
    }
    return failure ? cannotRead(folder, failure.message()) : llvm::Error::success();
  }

  llvm::Error visit(const std::string &path) {
    if (fs::is_directory(path))
      return enter(path);
    if (isWanted(path) && fs::is_regular_file(path) && seen.insert(resolvedPath(path)).second)
      files.push_back(path);
    return llvm::Error::success();
  }

  llvm::Error follow(const std::string &link) {
    // A broken link is listed, so that reading it reports an error. A hidden one is an editor's
    // lock.
    if (!fs::exists(link) && isWanted(link) && !llvm::sys::path::filename(link).starts_with('.'))
      files.push_back(link);
    const std::string home = resolvedPath(llvm::sys::path::parent_path(link)) + "/";
    const bool leadsUp =
        home.starts_with(llvm::StringRef(resolvedPath(link)).rtrim('/').str() + "/");
    return leadsUp ? llvm::Error::success() : visit(link);
  }

  llvm::function_ref<bool(llvm::StringRef)> isWanted;
  std::vector<std::string> files;
  std::set<std::string> links;
  llvm::StringSet<> seen;
};

} // namespace

std::string resolvedPath(llvm::StringRef path) {
  llvm::SmallString<128> real;
  return std::string(fs::real_path(path, real) ? path : real.str());
}

llvm::StringRef displayName(llvm::StringRef path) {
  return path == standardInputPath ? "<stdin>" : path;
}

llvm::Expected<std::string> readBytes(llvm::StringRef path, uint64_t maxBytes) {
  llvm::Expected<std::string> bytes = readPath(path, maxBytes);
  if (!bytes)
    return llvm::handleErrors(bytes.takeError(), [&](const llvm::ErrorInfoBase &error) {
      return cannotRead(path, error.message(), error.convertToErrorCode());
    });
  return bytes;
}

llvm::StringRef decodeText(llvm::StringRef bytes, std::string &storage) {
  const llvm::ArrayRef<char> raw(bytes.data(), bytes.size());
  if (llvm::hasUTF16ByteOrderMark(raw) && llvm::convertUTF16ToUTF8String(raw, storage))
    bytes = storage;
  bytes.consume_front("\xEF\xBB\xBF");
  return bytes;
}

bool isMlirFile(llvm::StringRef path) {
  return llvm::sys::path::extension(path).equals_insensitive(".mlir");
}

bool isTextOrBytecode(llvm::StringRef path) {
  return isMlirFile(path) || path.ends_with_insensitive(".mlirbc");
}

llvm::Expected<std::vector<std::string>>
filesBelow(llvm::StringRef folder, llvm::function_ref<bool(llvm::StringRef)> isWanted) {
  return FolderWalk(isWanted).run(folder);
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
