#include "triage/finding/OutputFiles.h"

#include "harness/input/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error cannotWrite(llvm::StringRef folder, const llvm::Twine &cause) {
  return llvm::createStringError("cannot write in '" + folder + "': " + cause);
}

std::string slugOf(llvm::StringRef title) {
  constexpr size_t maxLength = 60;
  std::string slug;
  for (const char c : title.take_front(maxLength))
    if (llvm::isAlnum(c))
      slug += c;
    else if (!slug.ends_with('-'))
      slug += '-';
  return llvm::StringRef(slug).trim('-').str();
}

} // namespace

void removeUnfinished(llvm::StringRef folder) {
  // A younger file may belong to a campaign that is still running.
  const auto longAgo = std::chrono::system_clock::now() - std::chrono::minutes(10);
  for (const std::string &path : listFolder(folder))
    if (fs::file_status status; isUnfinishedWrite(path) && !fs::status(path, status) &&
                                status.getLastModificationTime() < longAgo)
      std::ignore = fs::remove(path);
}

std::vector<std::string> listFolder(llvm::StringRef folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end && !error;
       entry.increment(error))
    paths.push_back(entry->path());
  llvm::sort(paths);
  return paths;
}

llvm::Error prepareFolder(llvm::StringRef folder) {
  std::error_code error = fs::create_directories(folder);
  if (!error && !fs::is_directory(folder))
    error = std::make_error_code(std::errc::not_a_directory);
  if (!error)
    error = fs::access(folder, fs::AccessMode::Write);
  return error ? cannotWrite(folder, error.message()) : llvm::Error::success();
}

llvm::Expected<SavedFile> saveFile(llvm::StringRef folder, llvm::StringRef title,
                                   llvm::StringRef extension, llvm::StringRef contents) {
  if (llvm::Error error = prepareFolder(folder))
    return error;
  llvm::SmallString<128> path(folder);
  llvm::sys::path::append(path, llvm::formatv("{0}-{1:x-16}{2}", slugOf(title),
                                              llvm::xxh3_64bits(contents), extension));

  const bool existed = fs::exists(path);
  if (llvm::Error error = writeAtomically(path, contents))
    return cannotWrite(folder, llvm::toString(std::move(error)));
  return SavedFile{.path = path.str().str(), .created = !existed};
}

std::optional<std::string> findSavedFile(llvm::StringRef folder, llvm::StringRef title) {
  for (std::string &path : listFolder(folder))
    if (!isUnfinishedWrite(path) && llvm::sys::path::stem(path).rsplit('-').first == slugOf(title))
      return std::move(path);
  return std::nullopt;
}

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
  // Standard output may be appending to this file, and renaming over it would lose the log.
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
  if (llvm::Error error = writeAtomically(target, text))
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
