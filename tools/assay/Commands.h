#pragma once

#include "harness/report/ExitStatus.h"
#include "tools/assay/CommandLine.h"

#include "llvm/Support/Error.h"

namespace assay {

/// A subcommand. Its error is bad usage or bad input: `main` prints it and exits with status 2.
using Command = llvm::Expected<ExitStatus>(const CommandLine &);

Command checkCommand;
Command fuzzCommand;
Command genCommand;
Command reproCommand;
Command runCommand;

} // namespace assay
