#include "triage/reduce/Search.h"

#include "harness/input/FirstError.h"
#include "harness/input/Printing.h"
#include "triage/reduce/Edits.h"
#include "triage/reduce/Origins.h"
#include "triage/reduce/Resources.h"
#include "triage/reduce/SizeMetric.h"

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
  SizeMetric bulk;
  uint64_t hash = 0;
  /// Declared last, since it points into the module.
  std::optional<FailingRun> run = std::nullopt;
};

/// A run of one family's edits. Runs go from the end, so that users go before what they use, and
/// the edits yet to come keep their numbers.
struct Cursor {
  const Family &family() const { return tiers[tier][index]; }
  size_t first() const { return end - std::min(length, end); }

  size_t tier = 0;
  size_t index = 0;
  bool tierHasShrunk = false;
  /// Of all the family's edits.
  size_t count = 0;
  size_t length = 0;
  size_t end = 0;
};

struct Candidate {
  uint64_t hash() const { return llvm::xxh3_64bits(specimen.module + specimen.scenario); }

  Cursor origin;
  SizeMetric bulk;
  Specimen specimen;
  mlir::OwningOpRef<mlir::ModuleOp> module = nullptr;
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
  void exhaustTiers();
  size_t countEdits(const Cursor &cursor) const;
  void beginFamily(Cursor &cursor) const;
  /// Moves on if no run is left where it stands. False at the end of the last tier.
  bool findRun(Cursor &cursor) const;
  /// The next candidates, if all of them fail. Leaves the cursor after the last.
  std::vector<Candidate> prepare(Cursor &cursor, size_t count);
  std::optional<Candidate> edit(const Cursor &cursor);
  bool accepts(Candidate &candidate);
  bool isSmaller(const SizeMetric &bulk, llvm::StringRef text) const;

  const SearchSetup &setup;
  Latitude latitude = Latitude::SameWitness;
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
  const SizeMetric bulk = SizeMetric::of(*module);
  const uint64_t hash = llvm::xxh3_64bits(specimen.module);
  best = std::make_unique<Best>(std::move(specimen), std::move(module), bulk, hash);
  best->run.emplace(*best->module, mayTry("run") ? best->specimen.scenario : "", setup.semantics,
                    setup.model);
}

void Search::run(const Specimen &start) {
  const FirstError quiet(setup.context);
  mlir::OwningOpRef<mlir::ModuleOp> module = parse(start.module);
  if (!module)
    return;
  adopt(start, std::move(module));
  if (start.scenario.empty())
    latitude = std::min(Latitude::AnyWitness, setup.mostLatitude);
  for (exhaustTiers(); latitude != setup.mostLatitude; exhaustTiers()) {
    latitude = static_cast<Latitude>(static_cast<uint8_t>(latitude) + 1);
    refused.clear();
  }
}

void Search::exhaustTiers() {
  Cursor cursor;
  beginFamily(cursor);
  while (true) {
    std::vector<Candidate> batch = prepare(cursor, setup.criterion.batchSize());
    if (batch.empty())
      return;
    setup.criterion.foresee(llvm::map_to_vector(batch, [](const Candidate &each) {
      return ParsedText{*each.module, each.specimen.module};
    }));
    // Each success takes a new batch, so it should be the greatest.
    std::ranges::sort(batch, {}, &Candidate::bulk);
    for (Candidate &candidate : batch) {
      if (!accepts(candidate))
        continue;
      setup.onSmaller(candidate.specimen);
      adopt(std::move(candidate.specimen), std::move(candidate.module));
      cursor = candidate.origin;
      cursor.tierHasShrunk = true;
      cursor.count = countEdits(cursor);
      cursor.end = std::min(cursor.first(), cursor.count);
      break;
    }
  }
}

size_t Search::countEdits(const Cursor &cursor) const {
  if (!mayTry(llvm::formatv("list {0} {1}", cursor.tier, cursor.index)))
    return 0;
  EditableModule piece(*best->module, *best->run);
  Edits edits;
  cursor.family().list(piece, edits);
  return edits.size();
}

void Search::beginFamily(Cursor &cursor) const {
  cursor.end = cursor.count = countEdits(cursor);
  cursor.length = cursor.family().pace == Pace::InRuns ? cursor.count : 1;
}

bool Search::findRun(Cursor &cursor) const {
  // Cosmetic edits come last of all, since they mostly need another witness.
  const size_t tierCount = tiers.size() - (latitude < setup.mostLatitude);
  while (cursor.end == 0 && cursor.tier < tierCount) {
    if (cursor.length > 1 && cursor.count != 0) {
      cursor.length = std::min((cursor.length + 1) / 2, cursor.count);
      cursor.end = cursor.count;
      continue;
    }
    if (++cursor.index == tiers[cursor.tier].size())
      cursor = {.tier = cursor.tierHasShrunk ? 0 : cursor.tier + 1};
    if (cursor.tier < tierCount)
      beginFamily(cursor);
  }
  return cursor.tier < tierCount;
}

std::vector<Candidate> Search::prepare(Cursor &cursor, size_t count) {
  std::vector<Candidate> batch;
  for (; batch.size() < count && findRun(cursor); cursor.end = cursor.first())
    if (std::optional<Candidate> candidate = edit(cursor))
      batch.push_back(std::move(*candidate));
  return batch;
}

bool Search::isSmaller(const SizeMetric &bulk, llvm::StringRef text) const {
  const llvm::StringRef present = best->specimen.module;
  return std::tuple(bulk, text.size(), std::string_view(text)) <
         std::tuple(best->bulk, present.size(), std::string_view(present));
}

std::optional<Candidate> Search::edit(const Cursor &cursor) {
  if (!mayTry(
          llvm::formatv("{0} {1} {2} {3}", cursor.tier, cursor.index, cursor.first(), cursor.end)))
    return std::nullopt;
  EditableModule piece(*best->module, *best->run);
  Edits edits;
  cursor.family().list(piece, edits);
  for (size_t index = std::min(cursor.end, edits.size()); index-- > cursor.first();)
    edits[index]();
  if (!piece.finish(cursor.family().sweep))
    return std::nullopt;
  const SizeMetric bulk = SizeMetric::of(piece.module());
  if (bulk > best->bulk || mlir::failed(mlir::verify(piece.module())))
    return std::nullopt;
  Candidate candidate{cursor,
                      bulk,
                      {printModule(piece.module(), mlir::OpPrintingFlags().assumeVerified()),
                       best->run->refit(piece.module())}};
  const std::string &text = candidate.specimen.module;
  if (!isSmaller(bulk, text) || refused.contains(candidate.hash()))
    return std::nullopt;

  // Only what survives printing counts: the parser reorders uses and simplifies affine maps.
  candidate.module = parse(text);
  if (candidate.module && isSmaller(SizeMetric::of(*candidate.module), text) &&
      setup.mayTry(llvm::xxh3_64bits(text)))
    return candidate;
  refused.insert(candidate.hash());
  return std::nullopt;
}

bool Search::accepts(Candidate &candidate) {
  const uint64_t hash = candidate.hash();
  if (!refused.contains(hash) && setup.mayTry(llvm::xxh3_64bits(candidate.specimen.module)) &&
      setup.criterion.holds(*candidate.module, candidate.specimen, latitude))
    return true;
  refused.insert(hash);
  return false;
}

} // namespace

void search(const Specimen &start, const SearchSetup &setup) { Search(setup).run(start); }

} // namespace assay::reduce
