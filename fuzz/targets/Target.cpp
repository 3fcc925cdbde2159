#include "fuzz/targets/Target.h"

#include "triage/Origins.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <array>
#include <random>

namespace assay {

std::string Target::propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) {
  const FuzzInputPtr candidate = factory.mutateOrGenerate(parent, mate, seed);
  factory.handOut(candidate);
  return candidate->text();
}

bool Target::test(llvm::StringRef input) {
  if (input.size() > maxInputBytes)
    return false;
  const FuzzInputPtr read = factory.read(input);
  const FuzzInputPtr candidate = read ? read : factory.generate(llvm::arrayRefFromStringRef(input));
  numberOrigins(*candidate->module);
  const std::optional<Features> features = check(*candidate);
  if (features)
    reportFeatures(*features);
  return read && features;
}

} // namespace assay

namespace {

struct Frame {
  void (*enter)(llvm::ArrayRef<Frame> deeper);
};

} // namespace

// ClusterFuzz also merges stacks with similar names, and a shared namespace is enough for that. So
// the frames are in none, and are named by unrelated words.
// clang-format off
#define ASSAY_FRAME_NAMES(EACH) \
  EACH(amber) EACH(birch) EACH(cobalt) EACH(dune) EACH(ember) EACH(fjord) EACH(garnet) \
  EACH(heather) EACH(indigo) EACH(jasper) EACH(kelp) EACH(lichen) EACH(maple) EACH(nickel) \
  EACH(onyx) EACH(pumice) EACH(quartz) EACH(reed) EACH(slate) EACH(thyme) EACH(umbra) \
  EACH(violet) EACH(walnut) EACH(xenon) EACH(yarrow) EACH(zinc) EACH(acorn) EACH(basalt) \
  EACH(cedar) EACH(drift) EACH(elm) EACH(flax) EACH(gypsum) EACH(hazel) EACH(ivory) \
  EACH(juniper) EACH(krypton) EACH(lotus) EACH(myrrh) EACH(nutmeg) EACH(opal) EACH(poppy) \
  EACH(quill) EACH(rust) EACH(sorrel) EACH(tulip) EACH(upland) EACH(vetch)
// clang-format on

// The optimizer would merge these functions, or drop their frames through tail calls.
#define ASSAY_DEFINE_FRAME(name)                                                                   \
  [[clang::optnone, gnu::noinline]] static void name(llvm::ArrayRef<Frame> deeper) {               \
    if (deeper.empty())                                                                            \
      std::abort();                                                                                \
    deeper.front().enter(deeper.drop_front());                                                     \
  }
ASSAY_FRAME_NAMES(ASSAY_DEFINE_FRAME)

void assay::abortAs(llvm::StringRef signature) {
  llvm::errs() << "assay: " << signature << '\n';
#define ASSAY_LIST_FRAME(name) Frame{name},
  std::array frames = {ASSAY_FRAME_NAMES(ASSAY_LIST_FRAME)};
  llvm::shuffle(frames.begin(), frames.end(), std::mt19937_64(llvm::xxh3_64bits(signature)));
  frames.front().enter(llvm::ArrayRef(frames).slice(1, 2));
  std::abort();
}
