#include "fuzz/campaign/Corpus.h"

#include "fuzz/loop/Breeder.h"
#include "fuzz/loop/Hooks.h"
#include "harness/input/Files.h"
#include "triage/finding/OutputFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using llvm::StringRef;
using enum StockItem::Kind;

void addCases(Stock &stock, const std::string &path, StringRef bytes) {
  const std::optional<SourceFile> file =
      llvm::expectedToOptional(SourceFile::fromBytes(path, bytes, {}));
  stock.unusable += !file;
  for (const SourceCase &sourceCase : file ? file->cases() : std::vector<SourceCase>())
    if (sourceCase.text.size() > maxInputBytes)
      ++stock.unusable;
    else
      stock.items.push_back({Seed, path, sourceCase.text.str()});
}

/// It names a file by the SHA-1 of its contents.
bool isFromLibFuzzer(StringRef path) {
  const StringRef name = llvm::sys::path::filename(path);
  return name.size() == 40 && llvm::all_of(name, llvm::isHexDigit);
}

llvm::Error addFile(Stock &stock, const std::string &path) {
  llvm::Expected<std::string> bytes = readBytes(path, InputLimits().bytes);
  if (!bytes)
    return bytes.takeError();
  // libFuzzer's own files have no extension, whichever of the two they hold.
  if (isMlirFile(path) || isText(*bytes))
    addCases(stock, path, *bytes);
  else
    stock.items.push_back({Bytes, path, std::move(*bytes)});
  return llvm::Error::success();
}

llvm::Error addCorpus(Stock &stock, StringRef folder) {
  std::vector<std::pair<uint64_t, std::string>> entries;
  for (std::string &path : listEntries(folder))
    if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size))
      entries.emplace_back(size, std::move(path));
  llvm::sort(entries);
  for (std::string &path : llvm::make_second_range(entries))
    stock.items.push_back({Entry, std::move(path)});

  llvm::Expected<std::vector<std::string>> others =
      filesBelow(folder, [](StringRef path) { return !isUnfinished(path); });
  if (!others)
    return others.takeError();
  for (const std::string &path : *others) {
    if (isCorpusEntry(path) &&
        llvm::sys::fs::equivalent(llvm::sys::path::parent_path(path), folder))
      continue;
    if (llvm::Error error = addFile(stock, path))
      return error;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Stock> Stock::gather(StringRef corpusFolder, llvm::ArrayRef<std::string> seedPaths) {
  Stock stock;
  if (llvm::Error error = addCorpus(stock, corpusFolder))
    return error;
  llvm::Expected<std::vector<std::string>> seeds = expandFolders(
      seedPaths, [](StringRef path) { return isMlirFile(path) || isFromLibFuzzer(path); });
  if (!seeds)
    return seeds.takeError();
  for (const std::string &path : *seeds)
    if (llvm::Error error = addFile(stock, path))
      return error;
  return stock;
}

std::vector<std::string> listEntries(StringRef folder) {
  std::vector<std::string> paths = listFolder(folder);
  llvm::erase_if(paths, std::not_fn(isCorpusEntry));
  return paths;
}

llvm::Expected<std::string> saveEntry(StringRef folder, StringRef text) {
  llvm::SmallString<128> path(folder);
  llvm::sys::path::append(path, llvm::formatv("{0:x-16}.mlir", llvm::xxh3_64bits(text)));
  if (llvm::Error error = writeWhole(path, text))
    return llvm::createStringError("cannot write in '" + folder +
                                   "': " + llvm::toString(std::move(error)));
  return path.str().str();
}

} // namespace assay
