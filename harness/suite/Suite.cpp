#include "harness/suite/Suite.h"

#include "harness/input/Files.h"
#include "harness/suite/LitScript.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

Heading headingOf(llvm::StringRef path, unsigned line = 0) {
  const std::string file = displayName(path).str();
  return {line == 0 ? file : file + ":" + std::to_string(line), {file, line}};
}

/// Paths may overlap, as a folder and a file in it do.
void dropRepeats(std::vector<std::string> &files) {
  llvm::StringSet<> seen;
  llvm::erase_if(files, [&](llvm::StringRef file) {
    llvm::SmallString<128> whole(file);
    std::ignore = llvm::sys::fs::make_absolute(whole);
    llvm::sys::path::remove_dots(whole);
    return !seen.insert(whole).second;
  });
}

} // namespace

llvm::Expected<std::vector<Job>> Suite::plan(llvm::ArrayRef<std::string> paths) {
  llvm::Expected<std::vector<std::string>> files = expandFolders(paths, isTextOrBytecode);
  if (!files)
    return files.takeError();
  dropRepeats(*files);
  const Company company = files->size() == 1 ? Company::Alone : Company::AmongOthers;
  for (const std::string &path : *files)
    if (llvm::Error error = planFile(path, company)) {
      if (company == Company::Alone)
        return error;
      jobs.push_back(Job::settled(headingOf(path).unknown(llvm::toString(std::move(error)))));
    }
  return std::exchange(jobs, {});
}

llvm::Error Suite::planFile(const std::string &path, Company company) {
  llvm::Expected<std::string> bytes = readBytes(path, checker.reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  std::string converted;
  std::vector<LitRun> runs = {{.cutting = {.marker = splitMarker.str()}}};
  if (runner)
    runs = findLitRuns(decodeText(*bytes, converted), path, *runner);
  if (runs.empty())
    jobs.push_back(Job::settled(headingOf(path).skipped("no RUN line runs passes")));

  const bool isStream = path == standardInputPath || !llvm::sys::fs::is_regular_file(path);
  for (LitRun &run : runs) {
    const Heading heading = headingOf(path, run.line);
    const std::string reason = "this RUN line is left out: " + run.explanation;
    if (run.obstacle == LitRun::Obstacle::NotApplicable)
      jobs.push_back(Job::settled(heading.skipped(reason)));
    else if (run.obstacle == LitRun::Obstacle::Unreadable)
      jobs.push_back(Job::settled(heading.unknown(reason)));
    else if (llvm::Error error =
                 planRun({path, isStream ? std::optional(*bytes) : std::nullopt, std::move(run)},
                         *bytes, runs.size() == 1 ? company : Company::AmongOthers))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error Suite::planRun(Reading planned, llvm::StringRef bytes, Company company) {
  const Reading &reading = readings.emplace_back(std::move(planned));
  if (llvm::Error error = open(reading, bytes))
    return error;
  if (openFile->cases().size() != 1)
    company = Company::AmongOthers;
  for (auto [index, part] : llvm::enumerate(openFile->parts())) {
    if (part.blank)
      continue;
    Heading heading = reading.run.cutting.filePart.empty() ? CaseInFile{*openFile, part}.heading()
                                                           : headingOf(reading.path, part.line);
    heading.origin.pipeline = llvm::join(reading.run.stages, ",");
    if (runner && expectsDiagnostics(part.text))
      jobs.push_back(Job::settled(heading.skipped("it expects diagnostics")));
    else
      jobs.push_back(Job::of(heading, [this, &reading, index, company](const Heading &heading) {
        return check(heading, reading, index, company);
      }));
  }
  return llvm::Error::success();
}

llvm::Error Suite::open(const Reading &reading, llvm::StringRef bytes) {
  openReading = nullptr;
  if (llvm::Error error = SourceFile::fromBytes(displayName(reading.path), bytes,
                                                checker.reader.limits, reading.run.cutting)
                              .moveInto(openFile))
    return error;
  openReading = &reading;
  return llvm::Error::success();
}

llvm::Expected<CaseResult> Suite::check(const Heading &heading, const Reading &reading, size_t part,
                                        Company company) {
  if (openReading != &reading) {
    llvm::Expected<std::string> bytes =
        reading.streamed ? *reading.streamed : readBytes(reading.path, checker.reader.limits.bytes);
    if (llvm::Error error = bytes ? open(reading, *bytes) : bytes.takeError())
      return heading.unknown(llvm::toString(std::move(error)));
  }
  if (part >= openFile->parts().size())
    return heading.unknown("the file changed while it was being checked");
  if (runner && reading.run.stages != startedStages) {
    startedStages = reading.run.stages;
    started = runner->withStages(startedStages).start();
    transform = started.get();
  }
  return checker.transformAndCompare(heading, {*openFile, openFile->parts()[part]}, *transform,
                                     company);
}

} // namespace assay
