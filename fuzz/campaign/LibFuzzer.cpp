#include "fuzz/campaign/LibFuzzer.h"

#include "fuzz/campaign/SharedState.h"
#include "fuzz/generate/Generator.h"

#include <array>
#include <random>
#include <unistd.h>

extern "C" {
int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*callback)(const uint8_t *, size_t));
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed);
}

namespace assay {
namespace {

struct Session {
  FuzzTarget target;
  std::mt19937_64 random;
};

// These must be globals: libFuzzer's callbacks carry no context, and it finds counters by section.
Session *session = nullptr;
[[gnu::section("__libfuzzer_extra_counters")]] alignas(64) std::array<uint8_t, 1 << 14> counters;

int testOneInput(const uint8_t *data, size_t size) {
  // libFuzzer opens with an empty input and a newline, and would do so after every restart. It
  // also needs one feature to begin with.
  if (size <= 1)
    counters.front() = 1;
  else
    session->target({data, size}, counters);
  return 0;
}

std::vector<std::string> flagsFor(uint64_t seed, llvm::StringRef corpusFolder) {
  std::vector<std::string> flags = {
      "assay",
      // Zero would ask for a random seed.
      "-seed=" + std::to_string(seed % std::numeric_limits<int32_t>::max() + 1),
      "-max_len=" + std::to_string(maxInputBytes),
      // Both would make modules smaller than usual.
      "-len_control=0", "-reduce_inputs=0", "-verbosity=0", "-exact_artifact_path=/dev/null",
      // The supervisor watches time, memory and signals.
      "-timeout=0", "-rss_limit_mb=0", "-malloc_limit_mb=0", "-detect_leaks=0"};
  for (const std::string signal :
       {"abrt", "bus", "fpe", "ill", "int", "segv", "term", "trap", "usr1", "usr2", "xfsz"})
    flags.push_back("-handle_" + signal + "=0");
  if (!corpusFolder.empty())
    flags.push_back((corpusFolder.starts_with('-') ? "./" : "") + corpusFolder.str());
  return flags;
}

} // namespace

void runLibFuzzer(uint64_t seed, llvm::StringRef corpusFolder, FuzzTarget target) {
  // It is never freed, as this function never returns.
  session = new Session{target, std::mt19937_64(seed)};

  std::vector<std::string> flags = flagsFor(seed, corpusFolder);
  std::vector<char *> arguments;
  arguments.reserve(flags.size());
  for (std::string &flag : flags)
    arguments.push_back(flag.data());
  int argc = arguments.size();
  char **argv = arguments.data();
  _exit(LLVMFuzzerRunDriver(&argc, &argv, testOneInput));
}

} // namespace assay

/// Left alone, libFuzzer grows inputs byte by byte from nothing. Fresh bytes give modules of the
/// usual size at once, and keep the corpus from narrowing to a few families.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned /*seed*/) {
  std::mt19937_64 &random = assay::session->random;
  if (size > 1 && random() % 2 == 0)
    return LLVMFuzzerMutate(data, size, maxSize);
  const std::vector<uint8_t> fresh = assay::bytesFromSeed(random());
  size = std::min(fresh.size(), maxSize);
  std::copy_n(fresh.begin(), size, data);
  return size;
}
