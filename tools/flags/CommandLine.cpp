#include "tools/flags/CommandLine.h"

#include "harness/CaseResult.h"
#include "harness/report/Formatting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace assay {

namespace cl = llvm::cl;

CommandLine::CommandLine(llvm::StringRef command, llvm::StringRef summary,
                         llvm::ArrayRef<const char *> arguments)
    : programName(("assay " + command).str()), summary(summary), arguments(arguments) {
  auto &registered = cl::getRegisteredOptions();
  // This form of --help prints one list, without headings.
  cl::Option *help = registered.lookup("help-list");
  cl::Option *version = registered.lookup("version");
  registered.clear();

  help->ArgStr = "help";
  registered[help->ArgStr] = help;
  help->setDescription("Print this text");
  help->setHiddenFlag(cl::NotHidden);
  registered[version->ArgStr] = version;
  version->setDescription("Print the versions of Assay, MLIR and Z3");
  cl::SetVersionPrinter([](llvm::raw_ostream &out) { out << toolVersions() << '\n'; });
}

static llvm::Error setFlag(const ProjectFile &file, const ProjectFile::Flag &flag,
                           cl::Option &option) {
  if (llvm::Error error = file.checkAllowed(flag))
    return error;
  const std::string value = flag.value.value_or("");
  llvm::SmallVector<llvm::StringRef> parts = {value};
  if ((option.getMiscFlags() & cl::CommaSeparated) != 0)
    parts = llvm::to_vector(llvm::split(value, ','));
  for (const llvm::StringRef part : parts)
    if (option.addOccurrence(0, flag.name, part))
      return llvm::createStringError(file.path + ":" + llvm::Twine(flag.line) +
                                     ": error: bad value for --" + flag.name);
  return llvm::Error::success();
}

llvm::Error ProjectTransform::apply() const {
  for (const auto &[flag, option] : flags)
    if (llvm::Error error = setFlag(file, flag, *option))
      return error;
  return llvm::Error::success();
}

static llvm::Expected<ProjectTransform> applyProjectFile(const cl::opt<std::string> &config) {
  llvm::Expected<ProjectFile> file = ProjectFile::find(
      config.getNumOccurrences() != 0 ? std::optional(config.getValue()) : std::nullopt);
  if (!file)
    return file.takeError();
  const auto &registered = cl::getRegisteredOptions();
  llvm::StringSet<> given;
  for (const auto &[name, option] : registered)
    if (option->getNumOccurrences() != 0)
      given.insert(name);
  // These describe one campaign, and do not suit another's seeds or dialects.
  const bool choosesModules = given.contains("dialects") || given.contains("seeds");
  ProjectTransform transform{*file};
  for (const ProjectFile::Flag &flag : file->flags) {
    cl::Option *option = registered.lookup(flag.name);
    const bool isOfModules = flag.name == "dialects" || flag.name == "seeds-only";
    if (!option || (given.contains(flag.name) && !flag.accumulates) ||
        (isOfModules && (choosesModules || !registered.contains("seeds"))))
      continue;
    if (flag.name != "tool" && flag.name != "passes") {
      if (llvm::Error error = setFlag(*file, flag, *option))
        return error;
    } else if (!given.contains("tool") && !given.contains("passes")) {
      transform.flags.emplace_back(flag, option);
    }
  }
  return transform;
}

ProjectTransform CommandLine::parse(llvm::StringRef examples,
                                    llvm::function_ref<void()> onBadArgument) const {
  // NOLINTNEXTLINE(misc-const-correctness): the parser writes it.
  cl::opt<std::string> config(
      "config", cl::value_desc("file"),
      cl::desc("Take further flags from this project file, or from none if the name is empty "
               "(default: the nearest assay.cfg)"));
  llvm::SmallVector<const char *> argv = {programName.c_str()};
  for (const char *argument : arguments)
    argv.push_back(llvm::StringRef(argument) == "-h" ? "--help" : argument);
  const std::string epilogue = ("\nEXAMPLES:\n" + examples).str();
  const cl::extrahelp extraHelp(epilogue);

  // LLVM would replace an argument such as `@main` by the contents of a file called `main`.
  llvm::vfs::InMemoryFileSystem noFiles;
  if (cl::ParseCommandLineOptions(argv.size(), argv.data(), summary, &llvm::errs(), &noFiles)) {
    llvm::Expected<ProjectTransform> transform = applyProjectFile(config);
    // A plugin may register options with the same names.
    cl::getRegisteredOptions().clear();
    if (transform)
      return std::move(*transform);
    llvm::errs() << "assay: " << printable(llvm::toString(transform.takeError())) << '\n';
  }
  if (onBadArgument)
    onBadArgument();
  std::exit(static_cast<int>(ExitStatus::BadUsage));
}

} // namespace assay
