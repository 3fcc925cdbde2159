#include "harness/dumps/DumpChecker.h"

#include "harness/dumps/PassHistory.h"
#include "harness/input/Files.h"

#include "llvm/Support/FileSystem.h"

namespace assay {
namespace {

/// The inputs of the job. They are read before it starts, since a worker has no standard input.
struct Sources {
  std::optional<SourceFile> input;
  std::optional<DumpLog> log;
  std::vector<TreeFile> tree;
};

llvm::Expected<DumpLog> readLog(llvm::StringRef path, const InputLimits &limits) {
  llvm::Expected<std::string> bytes = readBytes(path, limits.bytes);
  if (!bytes)
    return bytes.takeError();
  return DumpLog::fromBytes(displayName(path), *bytes, limits);
}

void follow(PassHistory &history, DumpLog &log, const TreeFile *file) {
  for (auto [dump, part] : llvm::zip_equal(log.dumps, log.file.parts()))
    history.add(dump, {log.file, part}, file);
}

llvm::Error check(const CaseChecker &checker, Sources &sources, const ResultListener &listener) {
  PassHistory history(checker, listener);
  if (sources.input)
    if (llvm::Error error =
            history.startFromInput({*sources.input, sources.input->cases().front()}))
      return error;
  if (sources.log)
    follow(history, *sources.log, nullptr);
  for (const TreeFile &file : sources.tree)
    if (llvm::Expected<DumpLog> log = readLog(file.path, checker.reader.limits))
      follow(history, *log, &file);
    else
      history.addUnreadable({file.path, {file.path, 0, "an unknown pass"}}, Cause::UnreadableInput,
                            llvm::toString(log.takeError()));
  history.finish();
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Job> planDumps(const CaseChecker &checker, llvm::StringRef path,
                              llvm::StringRef inputPath) {
  if (path == standardInputPath && inputPath == standardInputPath)
    return llvm::createStringError("only one of --dumps and --input can be standard input");
  const InputLimits &limits = checker.reader.limits;
  auto sources = std::make_shared<Sources>();
  if (!inputPath.empty()) {
    if (llvm::Error error = SourceFile::read(inputPath, limits).moveInto(sources->input))
      return error;
    if (sources->input->cases().size() != 1)
      return llvm::createStringError("'" + sources->input->name() +
                                     "' holds several cases, and dumps must be of one");
  }
  if (llvm::Error error = llvm::sys::fs::is_directory(path)
                              ? listDumpTree(path).moveInto(sources->tree)
                              : readLog(path, limits).moveInto(sources->log))
    return error;
  const std::string name = displayName(path).str();
  return Job{{name, {name}}, [&checker, sources](const ResultListener &listener) {
               return check(checker, *sources, listener);
             }};
}

} // namespace assay
