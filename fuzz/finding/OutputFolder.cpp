#include "fuzz/finding/OutputFolder.h"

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

llvm::Error writeWhole(llvm::StringRef path, llvm::StringRef contents) {
  return llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    out << contents;
    return llvm::Error::success();
  });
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

} // namespace assay
