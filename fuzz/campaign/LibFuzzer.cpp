#include "fuzz/campaign/LibFuzzer.h"

#include <unistd.h>
#include <vector>

extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*callback)(const uint8_t *, size_t));

namespace assay {

// It gets no corpus folder: it would write files in place, and run them all after every crash.
static std::vector<std::string> flagsFor(uint64_t seed) {
  std::vector<std::string> flags = {
      "assay",
      // Zero would ask for a random seed.
      "-seed=" + std::to_string(seed % std::numeric_limits<int32_t>::max() + 1), "-verbosity=0",
      "-exact_artifact_path=/dev/null",
      // The supervisor watches time, memory and signals.
      "-timeout=0", "-rss_limit_mb=0", "-malloc_limit_mb=0", "-detect_leaks=0",
      "-report_slow_units=1000000"};
  llvm::append_range(flags, libFuzzerFlags());
  for (const std::string signal :
       {"abrt", "bus", "fpe", "ill", "int", "segv", "term", "trap", "usr1", "usr2", "xfsz"})
    flags.push_back("-handle_" + signal + "=0");
  return flags;
}

void runLibFuzzer(uint64_t seed, FuzzClient &client) {
  setFuzzClient(client);
  std::vector<std::string> flags = flagsFor(seed);
  std::vector<char *> arguments;
  arguments.reserve(flags.size());
  for (std::string &flag : flags)
    arguments.push_back(flag.data());
  int argc = arguments.size();
  char **argv = arguments.data();
  _exit(LLVMFuzzerRunDriver(&argc, &argv, LLVMFuzzerTestOneInput));
}

} // namespace assay
