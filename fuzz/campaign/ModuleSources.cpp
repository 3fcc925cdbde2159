#include "fuzz/campaign/ModuleSources.h"

#include "harness/input/ModuleIO.h"

namespace assay {

static void forEachSeed(InitialInputs &inputs, const CaseReader &reader,
                        const ContextFactory &contexts,
                        llvm::function_ref<void(mlir::ModuleOp)> visit) {
  constexpr size_t seedsPerContext = 256;
  const auto seeds =
      llvm::filter_to_vector(llvm::make_pointer_range(inputs.items), [](const InitialInput *item) {
        return item->kind == InitialInput::Kind::Seed;
      });
  for (size_t first = 0; first < seeds.size(); first += seedsPerContext) {
    const auto batch = llvm::ArrayRef(seeds).drop_front(first).take_front(seedsPerContext);
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    std::vector<ParsedCase> cases = reader.parseAll(
        "<seed>",
        llvm::map_to_vector(batch,
                            [](InitialInput *seed) { return llvm::StringRef(seed->contents); }),
        std::vector(batch.size(), context.get()));
    for (auto [seed, parsed] : llvm::zip_equal(batch, cases)) {
      if (!parsed.module && reader.normalizer)
        parsed = reader.parse("<seed>", seed->contents, *context);
      if (!parsed.module)
        continue;
      if (parsed.isNormalized)
        seed->contents = printModule(*parsed.module);
      visit(*parsed.module);
    }
  }
}

llvm::Expected<ModuleSources> ModuleSources::create(GeneratorOptions wanted, bool usesSeedsOnly,
                                                    InitialInputs &seeds, const CaseReader &reader,
                                                    const ContextFactory &contexts) {
  llvm::StringMap<bool> generated;
  const auto isGenerated = [&](llvm::StringRef dialect) {
    const auto [found, isNew] = generated.try_emplace(dialect);
    if (isNew)
      found->second = !llvm::errorToBool(
          Generator::create({.dialects = {dialect.str()}, .extensions = wanted.extensions})
              .takeError());
    return found->second;
  };
  Examples examples;
  const std::vector<std::string> named = wanted.dialects;
  forEachSeed(seeds, reader, contexts, [&](mlir::ModuleOp module) {
    examples.add(module, [&](llvm::StringRef dialect) {
      return (named.empty() || llvm::is_contained(named, dialect)) &&
             (usesSeedsOnly || (dialect != "builtin" && !isGenerated(dialect)));
    });
  });
  if (usesSeedsOnly && examples.empty())
    return llvm::createStringError("--seeds-only needs --seeds that can be read, and that have ops "
                                   "in functions");

  // A dialect that is in neither place stays in the list, for the generator to refuse.
  llvm::erase_if(wanted.dialects, [&](const std::string &dialect) {
    return llvm::any_of(examples.opNames(),
                        [&](llvm::StringRef op) { return op.split('.').first == dialect; });
  });
  examples.mixesWithGenerator = !usesSeedsOnly && (named.empty() || !wanted.dialects.empty());
  // The mutator still draws its constants from the generator.
  if (!examples.mixesWithGenerator)
    wanted.dialects.emplace_back("arith");
  llvm::Expected<Generator> generator = Generator::create(wanted);
  if (!generator)
    return llvm::createStringError(
        llvm::toString(generator.takeError()) +
        (llvm::all_of(wanted.dialects, isGenerated) ? "" : "; any other must occur in --seeds"));
  return ModuleSources{std::move(*generator), std::move(examples)};
}

} // namespace assay
