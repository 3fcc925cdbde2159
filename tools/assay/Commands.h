#pragma once

#include "assay/Extensions.h"
#include "harness/CaseResult.h"
#include "tools/flags/CommandLine.h"

#include "llvm/Support/Error.h"

namespace assay {

/// A subcommand, which adds what its plugins bring to the extensions. An error means bad usage or
/// bad input: `main` prints it and exits with status 2.
using Command = llvm::Expected<ExitStatus>(const CommandLine &, Extensions &);

Command checkCommand;
Command fuzzCommand;
Command genCommand;
Command opsCommand;
Command reduceCommand;
Command reproCommand;
Command runCommand;

} // namespace assay
