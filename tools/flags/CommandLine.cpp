#include "tools/flags/CommandLine.h"

#include "harness/CaseResult.h"
#include "harness/report/Formatting.h"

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

void CommandLine::parse(llvm::StringRef examples, llvm::function_ref<void()> onBadArgument) const {
  llvm::SmallVector<const char *> argv = {programName.c_str()};
  for (const char *argument : arguments)
    argv.push_back(llvm::StringRef(argument) == "-h" ? "--help" : argument);
  const std::string epilogue = ("\nEXAMPLES:\n" + examples).str();
  const cl::extrahelp extraHelp(epilogue);

  // LLVM would replace an argument such as `@main` by the contents of a file called `main`.
  llvm::vfs::InMemoryFileSystem noFiles;
  if (!cl::ParseCommandLineOptions(argv.size(), argv.data(), summary, &llvm::errs(), &noFiles)) {
    if (onBadArgument)
      onBadArgument();
    std::exit(static_cast<int>(ExitStatus::BadUsage));
  }
  // A plugin may register options with the same names.
  cl::getRegisteredOptions().clear();
}

} // namespace assay
