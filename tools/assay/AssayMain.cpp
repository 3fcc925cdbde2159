#include "tools/assay/AssayMain.h"

#include "harness/report/Formatting.h"
#include "support/CrashTrace.h"
#include "tools/assay/Commands.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

namespace assay {
namespace {

struct Subcommand {
  llvm::StringLiteral name;
  llvm::StringLiteral summary;
  Command *run;
};

constexpr std::array subcommands = {
    Subcommand{"check", "Check that passes preserve a module's behaviour, or compare two modules",
               checkCommand},
    Subcommand{"fuzz", "Run passes on random modules, and save the failures", fuzzCommand},
    Subcommand{"reduce", "Shrink a failing input, and name the rewrite that causes the failure",
               reduceCommand},
    Subcommand{"repro", "Replay findings, and say which still fail", reproCommand},
    Subcommand{"run", "Interpret a module", runCommand},
    Subcommand{"gen", "Print random modules", genCommand},
    Subcommand{"ops", "List the ops that have semantics, or those of a suite that lack them",
               opsCommand},
};

void printHelp() {
  llvm::raw_ostream &out = llvm::outs();
  out << "OVERVIEW: Checks that an MLIR pass preserves a program's behaviour\n\n"
         "USAGE: assay SUBCOMMAND [options]\n\nSUBCOMMANDS:\n";
  for (const Subcommand &subcommand : subcommands)
    out << llvm::formatv("  {0,-8}{1}\n", subcommand.name, subcommand.summary);
  out << "\n'assay SUBCOMMAND --help' gives its options and examples.\n"
         "Exit status: 0 passed, 1 failed, 2 bad usage or input, 3 undecided.\n";
}

llvm::Expected<ExitStatus> dispatch(llvm::ArrayRef<const char *> arguments,
                                    Extensions &extensions) {
  if (arguments.empty())
    return llvm::createStringError("a subcommand is missing; 'assay --help' lists them");
  const llvm::StringRef name = arguments.consume_front();
  for (const Subcommand &subcommand : subcommands)
    if (name == subcommand.name)
      return subcommand.run(CommandLine(name, subcommand.summary, arguments), extensions);

  if (name == "--help" || name == "-h")
    printHelp();
  else if (name == "--version")
    llvm::outs() << toolVersions() << '\n';
  else
    return llvm::createStringError("unknown subcommand '" + name + "'; 'assay --help' lists them");
  return ExitStatus::Passed;
}

llvm::Expected<ExitStatus> run(llvm::ArrayRef<const char *> arguments, Extensions &extensions) {
  // If a standard stream is closed, a worker's socket could take its descriptor.
  if (const std::error_code error = llvm::sys::Process::FixupStandardFileDescriptors())
    return llvm::errorCodeToError(error);
  llvm::Expected<ExitStatus> status = dispatch(arguments, extensions);

  llvm::outs().flush();
  const std::error_code error = llvm::outs().error();
  llvm::outs().clear_error();
  if (status && error)
    return llvm::createStringError("cannot write to standard output: " + error.message());
  return status;
}

} // namespace

int assayMain(int argc, const char *const *argv, Extensions extensions) {
  printStackOnCrash();
  llvm::Expected<ExitStatus> status = run({argv + 1, argv + argc}, extensions);
  if (status)
    return static_cast<int>(*status);
  llvm::errs() << "assay: " << printable(llvm::toString(status.takeError())) << '\n';
  return static_cast<int>(ExitStatus::BadUsage);
}

} // namespace assay
