#include "triage/finding/OutputFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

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
  // A younger one may be another campaign's.
  const auto longAgo = std::chrono::system_clock::now() - std::chrono::minutes(10);
  for (const std::string &path : listFolder(folder))
    if (fs::file_status status; isUnfinished(path) && !fs::status(path, status) &&
                                status.getLastModificationTime() < longAgo)
      std::ignore = fs::remove(path);
}

bool isCorpusEntry(llvm::StringRef path) {
  constexpr size_t hashDigits = 16;
  llvm::StringRef name = llvm::sys::path::filename(path);
  return name.consume_back(".mlir") && name.size() == hashDigits &&
         llvm::all_of(name, llvm::isHexDigit);
}

bool isUnconfirmed(llvm::StringRef path) {
  return llvm::sys::path::filename(llvm::sys::path::parent_path(path)) == unconfirmedFolder;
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
  if (llvm::Error error = writeWhole(path, contents))
    return cannotWrite(folder, llvm::toString(std::move(error)));
  return SavedFile{.path = path.str().str(), .created = !existed};
}

std::optional<std::string> findSavedFile(llvm::StringRef folder, llvm::StringRef title) {
  for (std::string &path : listFolder(folder))
    if (!isUnfinished(path) && llvm::sys::path::stem(path).rsplit('-').first == slugOf(title))
      return std::move(path);
  return std::nullopt;
}

} // namespace assay
