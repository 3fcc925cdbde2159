#include "fuzz/targets/Target.h"
#include "harness/input/ModuleIO.h"
#include "harness/transform/Stability.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace assay {
namespace {

/// Applies libFuzzer's byte mutations, which use the dictionary, to one line. On a whole module
/// they would mostly move large chunks around.
std::string mutateOneLine(llvm::StringRef text, uint64_t seed) {
  constexpr size_t mostGrowth = 32;
  const size_t somewhere = seed % (text.size() + 1);
  const size_t start = text.rfind('\n', somewhere) + 1;
  const llvm::StringRef rest = text.substr(text.find('\n', somewhere));
  std::string line = text.drop_back(rest.size()).drop_front(start).str();
  const size_t size = line.size();
  line.resize(size + mostGrowth);
  line.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(line.data()), size, line.size()));
  return (text.take_front(start) + line + rest).str();
}

class SyntaxTarget : public Target {
public:
  using Target::Target;

private:
  std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) override {
    // The new module is not handed out, so that the test has to parse its text.
    if (!mate.empty() || seed % 4 == 0 || !lastParsed)
      return factory.mutateOrGenerate(parent, mate, seed)->text();
    return mutateOneLine(parent, seed / 4);
  }

  bool test(llvm::StringRef input) override {
    const FuzzInputPtr candidate = input.size() <= maxInputBytes ? factory.read(input) : nullptr;
    lastParsed = candidate != nullptr;
    if (candidate)
      reportFeatures(*check(*candidate));
    return true;
  }

  std::optional<Features> check(const FuzzInput &candidate) override {
    const mlir::ModuleOp module = *candidate.module;
    const auto generic = mlir::OpPrintingFlags().printGenericOpForm();
    for (const mlir::OpPrintingFlags &flags : {mlir::OpPrintingFlags(), generic})
      if (const std::string fault = findRoundTripFault(module, flags, RoundTripMatch::Structure);
          !fault.empty() && !hasFaultySyntax(module)) {
        llvm::errs() << printModule(module, generic);
        abortAs(fault);
      }
    TransformCoverage coverage;
    coverage.compare(module, nullptr);
    Features features;
    for (const llvm::StringRef op : coverage.ops)
      features.push_back(featureOf(op));
    return features;
  }

  bool lastParsed = false;
};

} // namespace

TargetOrError makeSyntaxTarget(TargetSetup setup) {
  return std::make_unique<SyntaxTarget>(std::move(setup));
}

} // namespace assay
