#include "tools/flags/ProjectFile.h"

#include "harness/input/Files.h"
#include "harness/transform/PipelineText.h"
#include "harness/transform/Tool.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

#include <filesystem>

namespace assay {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;
using ValueKind = ProjectFile::ValueKind;

constexpr uint64_t largestProjectFile = uint64_t{1} << 20;

struct FlagGroup {
  llvm::StringLiteral names;
  ValueKind kind;
  bool accumulates;
};

/// No flag that names a file to write is among them.
constexpr std::array projectFlags = {
    FlagGroup{"tool normalize", ValueKind::Command, false},
    FlagGroup{"passes", ValueKind::Pipeline, false},
    FlagGroup{"define-by-tool", ValueKind::Command, true},
    FlagGroup{"define-by-passes", ValueKind::Pipeline, true},
    FlagGroup{"define known", ValueKind::Path, true},
    FlagGroup{"seeds", ValueKind::Path, false},
    FlagGroup{"load-dialect-plugin load-pass-plugin load-semantics-plugin", ValueKind::Library,
              true},
    FlagGroup{"assume", ValueKind::Plain, true},
    FlagGroup{
        "aim calls closed-world dialects feedback float-tolerance fuel index-width jobs "
        "max-depth max-input-size max-memory oracles require samples seeds-only solver-memory "
        "solver-time strict strict-interface transform-memory transform-time uninitialized "
        "unroll vscale",
        ValueKind::Plain, false}};

std::string findNearest() {
  std::error_code error;
  const fs::path start = fs::current_path(error);
  for (fs::path folder = start; !folder.empty(); folder = folder.parent_path()) {
    if (fs::exists(folder / "assay.cfg", error))
      return (folder / "assay.cfg").lexically_relative(start);
    if (!folder.has_relative_path())
      break;
  }
  return "";
}

std::string fromFolder(const fs::path &folder, StringRef value, ValueKind kind) {
  if (kind == ValueKind::Path || kind == ValueKind::Library)
    return (folder / value.str()).string();
  std::optional<std::vector<std::string>> words =
      kind == ValueKind::Command ? llvm::expectedToOptional(splitWords(value)) : std::nullopt;
  if (!words || words->empty() || !StringRef(words->front()).contains('/'))
    return value.str();
  words->front() = folder / words->front();
  return llvm::join(llvm::map_range(*words, quoteWord), " ");
}

llvm::Error addFlag(ProjectFile &file, StringRef word, unsigned line) {
  const StringRef name = OptArgument::flagName(word);
  const auto *group = llvm::find_if(projectFlags, [&](const FlagGroup &each) {
    return llvm::is_contained(llvm::split(each.names, ' '), name);
  });
  const auto refuse = [&](const llvm::Twine &why) {
    return llvm::createStringError(file.path + ":" + llvm::Twine(line) + ": error: '" + word +
                                   "' " + why);
  };
  if (name.empty())
    return refuse("is no flag; write --name=value, with quotes around a value that has spaces");
  if (group == projectFlags.end())
    return refuse("is no flag that a project file may hold");
  if (group->kind != ValueKind::Plain && word.split('=').second.empty())
    return refuse("needs a value after '='");
  std::optional<std::string> value;
  if (word.contains('='))
    value = fromFolder(fs::path(file.path).parent_path(), word.split('=').second, group->kind);
  file.flags.push_back({name.str(), value, group->kind, group->accumulates, line});
  return llvm::Error::success();
}

} // namespace

llvm::Expected<ProjectFile> ProjectFile::find(const std::optional<std::string> &named) {
  const std::optional<std::string> given =
      named ? named : llvm::sys::Process::GetEnv("ASSAY_CONFIG");
  ProjectFile file{given ? *given : findNearest(), given.has_value()};
  if (file.path.empty())
    return file;
  llvm::Expected<std::string> bytes = readBytes(file.path, largestProjectFile);
  if (!bytes)
    return bytes.takeError();
  std::string converted, entry;
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  const StringRef decoded = decodeText(*bytes, converted);
  // Each line is split by itself, with those that continue it, so that an error can cite it.
  for (unsigned number = 0;
       const StringRef line : llvm::split(decoded, decoded.contains('\n') ? "\n" : "\r")) {
    ++number;
    entry += line.str() + "\n";
    if (line.rtrim('\r').ends_with('\\') && line.end() != decoded.end())
      continue;
    llvm::SmallVector<const char *> words;
    llvm::cl::tokenizeConfigFile(std::exchange(entry, {}), saver, words);
    for (const StringRef word :
         llvm::ArrayRef(words).take_until([](StringRef each) { return each.starts_with("#"); }))
      if (llvm::Error error = addFlag(file, word, number))
        return error;
  }
  return file;
}

llvm::Error ProjectFile::checkAllowed(const Flag &flag) const {
  if (isNamed || flag.kind == ValueKind::Plain || flag.kind == ValueKind::Path)
    return llvm::Error::success();
  const std::string remedy = "if you trust the file, name it with --config or in ASSAY_CONFIG";
  llvm::Error error = flag.kind == ValueKind::Command ? checkHarmless(*flag.value, {}, remedy)
                      : flag.kind == ValueKind::Pipeline
                          ? checkNamesNoFile(*flag.value, remedy)
                          : llvm::createStringError("it would load " + *flag.value + "; " + remedy);
  if (!error)
    return error;
  return llvm::createStringError(
      llvm::formatv("{0}:{1}: error: {2}", path, flag.line, llvm::toString(std::move(error))));
}

} // namespace assay
