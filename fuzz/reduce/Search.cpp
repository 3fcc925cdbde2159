#include "fuzz/reduce/Search.h"

#include "fuzz/reduce/Bulk.h"
#include "fuzz/reduce/Edits.h"
#include "fuzz/reduce/Origins.h"
#include "fuzz/reduce/Resources.h"
#include "harness/input/FirstError.h"
#include "harness/input/Printing.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <unordered_set>

namespace assay::reduce {
namespace {

enum class Pace : uint8_t {
  Singly,
  /// The edits can be made together, so halves of them are tried, then quarters, and so on.
  InRuns,
};

struct Family {
  Lister *list;
  Pace pace = Pace::Singly;
  Sweep sweep = Sweep::OpsWithoutEffects;
};

// A tier gets its turn only when those before it can do no more. They go from edits that take much
// at once to those that are many and take little.
constexpr std::array coarse = {
    Family{dropSymbols, Pace::InRuns},          Family{dropUnreachableBlocks, Pace::InRuns},
    Family{dropUnusedOps, Pace::InRuns},        Family{dropFunctionResults, Pace::InRuns},
    Family{turnOpsIntoArguments, Pace::InRuns}, Family{turnOpsIntoConstants, Pace::InRuns},
    Family{dropFunctionArguments, Pace::InRuns}};
constexpr std::array structural = {
    Family{inlineRegions},     Family{takeOneEdge},        Family{joinBlocks, Pace::InRuns},
    Family{inlineCalls},       Family{forwardOperands},    Family{returnEarlierValues},
    Family{dropCarriedValues}, Family{dropBlockArguments}, Family{leaveEarly},
    Family{bypassBlocks},      Family{dropSwitchCases},    Family{emptyRegions},
    Family{flattenModules}};
constexpr std::array fine = {Family{dropUnusedOps, Pace::Singly, Sweep::Constants},
                             Family{turnOpsIntoArguments, Pace::Singly, Sweep::Constants},
                             Family{inlineRegions, Pace::Singly, Sweep::Constants},
                             Family{editTwinsAlike},
                             Family{reuseValues},
                             Family{dropOperandsAndResults},
                             Family{dropAttributes}};
constexpr std::array cosmetic = {Family{narrowTypes}, Family{shrinkConstants}};
constexpr std::array<llvm::ArrayRef<Family>, 4> tiers = {coarse, structural, fine, cosmetic};

struct Best {
  Specimen specimen;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  Bulk bulk;
  uint64_t hash = 0;
  /// Declared last, since it points into the module.
  std::optional<FailingRun> run = std::nullopt;
};

class Search {
public:
  explicit Search(const SearchSetup &setup) : setup(setup) {}
  void run(const Specimen &start);

private:
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text);
  void adopt(Specimen specimen, mlir::OwningOpRef<mlir::ModuleOp> module);
  bool mayTry(const llvm::Twine &what) const {
    return setup.mayTry(llvm::xxh3_64bits(what.str()) ^ best->hash);
  }
  bool exhaust(const Family &family);
  size_t countEdits(const Family &family) const;
  bool attempt(const Family &family, size_t first, size_t end);
  bool isSmaller(const Bulk &bulk, llvm::StringRef text) const;

  const SearchSetup &setup;
  Latitude latitude = Latitude::SameWitness;
  /// Tells the family at hand from all others, in the keys for `mayTry`.
  size_t familyNumber = 0;
  std::unique_ptr<Best> best;
  Resources resources;
  /// Hashes of the candidates for which the criterion did not hold.
  std::unordered_set<uint64_t> refused;
};

mlir::OwningOpRef<mlir::ModuleOp> Search::parse(llvm::StringRef text) {
  mlir::OwningOpRef<mlir::ModuleOp> module =
      mlir::parseSourceString<mlir::ModuleOp>(text, mlir::ParserConfig(&setup.context));
  if (module) {
    resources.reuseIn(*module);
    numberOrigins(*module);
  }
  return module;
}

void Search::adopt(Specimen specimen, mlir::OwningOpRef<mlir::ModuleOp> module) {
  const Bulk bulk = Bulk::of(*module);
  const uint64_t hash = llvm::xxh3_64bits(specimen.module);
  best = std::make_unique<Best>(std::move(specimen), std::move(module), bulk, hash);
  best->run.emplace(*best->module, mayTry("run") ? best->specimen.use : "", setup.semantics,
                    setup.model);
}

void Search::run(const Specimen &start) {
  const FirstError quiet(setup.context);
  mlir::OwningOpRef<mlir::ModuleOp> module = parse(start.module);
  if (!module)
    return;
  adopt(start, std::move(module));
  if (start.use.empty())
    latitude = std::min(Latitude::AnyWitness, setup.mostLatitude);
  while (true) {
    // Cosmetic edits come last of all, since they mostly need another witness.
    const size_t tierCount = tiers.size() - (latitude < setup.mostLatitude);
    for (size_t tier = 0; tier < tierCount;) {
      bool shrank = false;
      for (const auto [index, family] : llvm::enumerate(tiers[tier])) {
        familyNumber = index * tiers.size() + tier;
        shrank |= exhaust(family);
      }
      tier = shrank ? 0 : tier + 1;
    }
    if (latitude == setup.mostLatitude)
      return;
    latitude = static_cast<Latitude>(static_cast<uint8_t>(latitude) + 1);
    refused.clear();
  }
}

size_t Search::countEdits(const Family &family) const {
  if (!mayTry("list " + llvm::Twine(familyNumber)))
    return 0;
  Workpiece piece(*best->module, *best->run);
  Edits edits;
  family.list(piece, edits);
  return edits.size();
}

// From the end, so that users go before what they use, and the edits yet to come keep their
// numbers.
bool Search::exhaust(const Family &family) {
  bool shrank = false;
  size_t count = countEdits(family);
  for (size_t length = family.pace == Pace::InRuns ? count : 1; count != 0;
       length = (length + 1) / 2) {
    length = std::min(length, count);
    for (size_t end = count; end != 0;) {
      const size_t first = end - std::min(length, end);
      if (attempt(family, first, end)) {
        shrank = true;
        count = countEdits(family);
      }
      end = std::min(first, count);
    }
    if (length == 1)
      break;
  }
  return shrank;
}

bool Search::isSmaller(const Bulk &bulk, llvm::StringRef text) const {
  const llvm::StringRef present = best->specimen.module;
  return std::tuple(bulk, text.size(), std::string_view(text)) <
         std::tuple(best->bulk, present.size(), std::string_view(present));
}

bool Search::attempt(const Family &family, size_t first, size_t end) {
  if (!mayTry(llvm::formatv("{0} {1} {2}", familyNumber, first, end)))
    return false;
  Specimen candidate;
  {
    Workpiece piece(*best->module, *best->run);
    Edits edits;
    family.list(piece, edits);
    for (size_t index = std::min(end, edits.size()); index-- > first;)
      edits[index]();
    if (!piece.finish(family.sweep))
      return false;
    const Bulk bulk = Bulk::of(piece.module());
    if (bulk > best->bulk || mlir::failed(mlir::verify(piece.module())))
      return false;
    candidate = {printModule(piece.module(), mlir::OpPrintingFlags().assumeVerified()),
                 best->run->refit(piece.module())};
    if (!isSmaller(bulk, candidate.module))
      return false;
  }

  const uint64_t hash = llvm::xxh3_64bits(candidate.module + candidate.use);
  if (refused.contains(hash))
    return false;
  // Only what survives printing counts: the parser reorders uses and simplifies affine maps.
  mlir::OwningOpRef<mlir::ModuleOp> module = parse(candidate.module);
  if (!module || !isSmaller(Bulk::of(*module), candidate.module) ||
      !setup.mayTry(llvm::xxh3_64bits(candidate.module)) ||
      !setup.criterion.holds(*module, candidate, latitude)) {
    refused.insert(hash);
    return false;
  }
  setup.onSmaller(candidate);
  adopt(std::move(candidate), std::move(module));
  return true;
}

} // namespace

void search(const Specimen &start, const SearchSetup &setup) { Search(setup).run(start); }

} // namespace assay::reduce
