#include "fuzz/loop/Breeder.h"

#include "fuzz/loop/Hooks.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Printing.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

using mlir::ModuleOp;
using mlir::OwningOpRef;

constexpr uint64_t modulesPerContext = 4096;
/// In percent. New modules keep the corpus from narrowing to a few families.
static const unsigned shareOfNewModules = getenv("FRESH") ? atoi(getenv("FRESH")) : 40;

void Breeder::renewContextIfDue() {
  if (context && ++modulesInContext < modulesPerContext)
    return;
  ancestor.reset();
  modulesInContext = 0;
  context = contexts.newContext();
  generator.loadDialects(*context);
}

CandidatePtr Breeder::adopt(OwningOpRef<ModuleOp> module, bool isMutant) const {
  if (!module)
    return nullptr;
  std::string text = printModule(*module, mlir::OpPrintingFlags().assumeVerified());
  return std::make_shared<const Candidate>(context, std::move(module), std::move(text), isMutant);
}

OwningOpRef<ModuleOp> Breeder::parse(llvm::StringRef text) const {
  mutator.onVerifying(true);
  ParsedCase parsed = CaseReader().parse("<input>", text, *context);
  mutator.onVerifying(false);
  return std::move(parsed.module);
}

CandidatePtr Breeder::generate(llvm::ArrayRef<uint8_t> bytes) {
  renewContextIfDue();
  onSource(llvm::toStringRef(bytes));
  return adopt(generator.generate(*context, bytes), /*isMutant=*/false);
}

CandidatePtr Breeder::generate(uint64_t seed) { return generate(bytesFromSeed(seed)); }

CandidatePtr Breeder::read(llvm::StringRef text) {
  if (last && last->text == text)
    return last;
  renewContextIfDue();
  onSource(text);
  return adopt(parse(text), /*isMutant=*/false);
}

CandidatePtr Breeder::breed(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) {
  // libFuzzer mutates each result again. Mostly going back to the start of that row keeps mutants
  // near what was worth keeping, and saves parsing.
  const bool continuesRow = last && last->text == parent;
  if (!continuesRow && parent != ancestorText) {
    ancestorText = parent;
    ancestor.reset();
  }
  std::minstd_rand random(seed);
  random.discard(2);
  if (random() % 100 < shareOfNewModules)
    return generate(seed);

  renewContextIfDue();
  const bool buildsOnLast =
      continuesRow && last->isMutant && last->context == context && random() % 3 == 0;
  onSource(buildsOnLast ? parent : ancestorText);
  if (!ancestor && !buildsOnLast)
    ancestor = std::make_shared<const Candidate>(context, parse(ancestorText), "");
  const OwningOpRef<ModuleOp> &base = (buildsOnLast ? last : ancestor)->module;
  const OwningOpRef<ModuleOp> donor = base && !mate.empty() ? parse(mate) : nullptr;
  CandidatePtr child;
  if (base)
    child = adopt(donor ? mutator.cross(*base, *donor, seed) : mutator.mutate(*base, seed),
                  /*isMutant=*/true);
  return child && child->text.size() <= maxInputBytes ? child : generate(seed);
}

} // namespace assay
