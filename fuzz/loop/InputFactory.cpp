#include "fuzz/loop/InputFactory.h"

#include "fuzz/loop/LibFuzzer.h"
#include "harness/input/CaseReader.h"
#include "harness/input/ModuleIO.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace assay {

using mlir::ModuleOp;
using mlir::OwningOpRef;

constexpr uint64_t modulesPerContext = 4096;
/// The percentage of inputs that are generated afresh, which keeps the corpus diverse.
constexpr unsigned shareOfNewModules = 40;

bool isText(llvm::StringRef source) { return llvm::json::isUTF8(source); }

static std::string printVerified(ModuleOp module) {
  return printModule(module, mlir::OpPrintingFlags().assumeVerified());
}

const std::string &FuzzInput::text() const {
  if (isText(source))
    return source;
  if (printed.empty())
    printed = printVerified(*module);
  return printed;
}

void InputFactory::renewContextIfDue() {
  if (context && ++modulesInContext < modulesPerContext)
    return;
  ancestor.reset();
  modulesInContext = 0;
  exampleModules.reset();
  context = contexts.newContext();
  if (examples)
    mutator.examples = &exampleModules.emplace(*examples, *context);
  generator.loadDialects(*context);
}

FuzzInputPtr InputFactory::adopt(OwningOpRef<ModuleOp> module, bool isMutant) const {
  if (!module)
    return nullptr;
  std::string text = printVerified(*module);
  return std::make_shared<const FuzzInput>(context, std::move(module), std::move(text), isMutant);
}

OwningOpRef<ModuleOp> InputFactory::parse(llvm::StringRef text) const {
  mutator.onVerifying(true);
  ParsedCase parsed = CaseReader().parse("<input>", text, *context);
  mutator.onVerifying(false);
  return std::move(parsed.module);
}

OwningOpRef<ModuleOp> InputFactory::moduleOf(llvm::StringRef source) const {
  return isText(source) ? parse(source)
                        : generator.generate(*context, llvm::arrayRefFromStringRef(source));
}

FuzzInputPtr InputFactory::generate(llvm::ArrayRef<uint8_t> bytes) {
  renewContextIfDue();
  const llvm::StringRef source = llvm::toStringRef(bytes);
  onSource(source);
  OwningOpRef<ModuleOp> module = generator.generate(*context, bytes);
  if (printsAll || isText(source) || source.size() > maxInputBytes)
    return adopt(std::move(module), /*isMutant=*/false);
  return std::make_shared<const FuzzInput>(context, std::move(module), source.str());
}

FuzzInputPtr InputFactory::generate(uint64_t seed) {
  constexpr unsigned mostTries = 16;
  std::mt19937_64 random(seed);
  for (unsigned tries = 0; examples && tries < mostTries; ++tries) {
    renewContextIfDue();
    onSource("");
    const OwningOpRef<ModuleOp> base = examples->mixesWithGenerator && random() % 2 == 0
                                           ? generator.generate(*context, bytesFromSeed(random()))
                                           : nullptr;
    const FuzzInputPtr made = adopt(mutator.recombine(base.get(), random()), /*isMutant=*/false);
    if (made && made->source.size() <= maxInputBytes)
      return made;
  }
  return generate(bytesFromSeed(seed));
}

FuzzInputPtr InputFactory::read(llvm::StringRef text) {
  if (last && last->source == text)
    return last;
  renewContextIfDue();
  onSource(text);
  return adopt(parse(text), /*isMutant=*/false);
}

FuzzInputPtr InputFactory::mutateOrGenerate(llvm::StringRef parent, llvm::StringRef mate,
                                            uint64_t seed) {
  // libFuzzer mutates each result again, in a chain. Usually going back to the start of the chain
  // keeps mutants near the corpus entry, and saves parsing.
  const bool continuesChain = last && last->source == parent;
  if (!continuesChain && parent != ancestorSource) {
    ancestorSource = parent;
    ancestor.reset();
  }
  std::minstd_rand random(seed);
  random.discard(2);
  if (random() % 100 < shareOfNewModules)
    return generate(seed);

  renewContextIfDue();
  const bool buildsOnLast =
      continuesChain && last->isMutant && last->context == context && random() % 3 == 0;
  onSource(buildsOnLast ? parent : ancestorSource);
  if (!ancestor && !buildsOnLast)
    ancestor = std::make_shared<const FuzzInput>(context, moduleOf(ancestorSource), "");
  const OwningOpRef<ModuleOp> &base = (buildsOnLast ? last : ancestor)->module;
  const OwningOpRef<ModuleOp> donor = base && !mate.empty() ? moduleOf(mate) : nullptr;
  FuzzInputPtr child;
  if (base)
    child = adopt(donor ? mutator.cross(*base, *donor, seed) : mutator.mutate(*base, seed),
                  /*isMutant=*/true);
  return child && child->source.size() <= maxInputBytes ? child : generate(seed);
}

} // namespace assay
