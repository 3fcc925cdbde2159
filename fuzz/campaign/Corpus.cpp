#include "fuzz/campaign/Corpus.h"

#include "fuzz/loop/InputFactory.h"
#include "fuzz/loop/LibFuzzer.h"
#include "harness/input/Files.h"
#include "harness/input/ModuleIO.h"
#include "triage/finding/FindingFiles.h"
#include "triage/finding/OutputFiles.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using llvm::StringRef;

using enum InitialInput::Kind;

void addCases(InitialInputs &initialInputs, const std::string &path, StringRef bytes) {
  const std::optional<SourceFile> file =
      llvm::expectedToOptional(SourceFile::fromBytes(path, bytes, {}));
  initialInputs.unusable += !file;
  for (const SourceCase &sourceCase : file ? file->cases() : std::vector<SourceCase>())
    if (sourceCase.text.size() > maxInputBytes)
      ++initialInputs.unusable;
    else
      initialInputs.items.push_back({Seed, path, sourceCase.text.str()});
}

/// Whether the file is named as `saveEntry` names them: by a hash alone.
bool isCorpusEntry(llvm::StringRef path) {
  constexpr size_t hashDigits = 16;
  llvm::StringRef name = llvm::sys::path::filename(path);
  return name.consume_back(".mlir") && name.size() == hashDigits &&
         llvm::all_of(name, llvm::isHexDigit);
}

/// libFuzzer names a corpus file by the SHA-1 of its contents.
bool isFromLibFuzzer(StringRef path) {
  const StringRef name = llvm::sys::path::filename(path);
  return name.size() == 40 && llvm::all_of(name, llvm::isHexDigit);
}

llvm::Error addFile(InitialInputs &initialInputs, const std::string &path) {
  llvm::Expected<std::string> bytes = readBytes(path, InputLimits().bytes);
  if (!bytes)
    return bytes.takeError();
  // libFuzzer's files have no extension, and may hold either text or generator bytes.
  if (isMlirFile(path) || isText(*bytes))
    addCases(initialInputs, path, *bytes);
  else
    initialInputs.items.push_back({Bytes, path, std::move(*bytes)});
  return llvm::Error::success();
}

llvm::Error addCorpus(InitialInputs &initialInputs, StringRef folder) {
  std::vector<std::pair<uint64_t, std::string>> entries;
  for (std::string &path : listEntries(folder))
    if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size))
      entries.emplace_back(size, std::move(path));
  llvm::sort(entries);
  for (std::string &path : llvm::make_second_range(entries))
    initialInputs.items.push_back({Entry, std::move(path)});

  llvm::Expected<std::vector<std::string>> others =
      filesBelow(folder, [](StringRef path) { return !isUnfinishedWrite(path); });
  if (!others)
    return others.takeError();
  for (const std::string &path : *others) {
    if (isCorpusEntry(path) &&
        llvm::sys::fs::equivalent(llvm::sys::path::parent_path(path), folder))
      continue;
    if (llvm::Error error = addFile(initialInputs, path))
      return error;
  }
  return llvm::Error::success();
}

bool isNamedLikeMlir(StringRef path) {
  return path == standardInputPath ||
         llvm::sys::path::extension(path).starts_with_insensitive(".mlir");
}

bool isNamedLikeArtifact(StringRef path) {
  return llvm::Regex("^(crash|leak|oom|slow-unit|timeout|clusterfuzz-testcase)-[^.]*$|\\.bytes$")
      .match(llvm::sys::path::filename(path));
}

} // namespace

bool isNamedLikeReproducer(StringRef path) {
  return (isNamedLikeMlir(path) && !isCorpusEntry(path) && !isKeptAside(path)) ||
         isNamedLikeArtifact(path);
}

llvm::Expected<SourceFile> readReproducer(StringRef path, const CaseReader &reader,
                                          const ContextFactory &contexts,
                                          const Generator &generator) {
  llvm::Expected<std::string> bytes = readBytes(path, reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const bool mayBeGenerated =
      isNamedLikeArtifact(path) ||
      (!isNamedLikeMlir(path) && !llvm::json::isUTF8(*bytes) && !mlir::isBytecode({*bytes, ""}));
  if (!mayBeGenerated || reader.parse(path, *bytes, *context).module)
    return SourceFile::fromBytes(displayName(path), *bytes, reader.limits);
  return SourceFile::fromBytes(
      (path + " (generated)").str(),
      printModule(*generator.generate(*context, llvm::arrayRefFromStringRef(*bytes))),
      reader.limits);
}

llvm::Expected<InitialInputs> InitialInputs::gather(StringRef corpusFolder,
                                                    llvm::ArrayRef<std::string> seedPaths) {
  InitialInputs initialInputs;
  if (llvm::sys::fs::is_directory(corpusFolder))
    if (llvm::Error error = addCorpus(initialInputs, corpusFolder))
      return error;
  llvm::Expected<std::vector<std::string>> seeds = expandFolders(
      seedPaths, [](StringRef path) { return isMlirFile(path) || isFromLibFuzzer(path); });
  if (!seeds)
    return seeds.takeError();
  for (const std::string &path : *seeds)
    if (llvm::Error error = addFile(initialInputs, path))
      return error;
  return initialInputs;
}

std::vector<std::string> listEntries(StringRef folder) {
  std::vector<std::string> paths = listFolder(folder);
  llvm::erase_if(paths, std::not_fn(isCorpusEntry));
  return paths;
}

llvm::Expected<std::string> saveEntry(StringRef folder, StringRef text) {
  llvm::SmallString<128> path(folder);
  llvm::sys::path::append(path, llvm::formatv("{0:x-16}.mlir", llvm::xxh3_64bits(text)));
  if (llvm::Error error = writeAtomically(path, text))
    return llvm::createStringError("cannot write in '" + folder +
                                   "': " + llvm::toString(std::move(error)));
  return path.str().str();
}

} // namespace assay
