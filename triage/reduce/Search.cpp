#include "triage/reduce/Search.h"

#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "triage/Origins.h"
#include "triage/reduce/Edits.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <unordered_set>

namespace assay::reduce {
namespace {

/// The size of a module, compared field by field. Each step of the search lowers this metric or, on
/// a tie, the printed text, so the search terminates.
struct SizeMetric {
  static SizeMetric of(mlir::ModuleOp module);
  auto operator<=>(const SizeMetric &) const = default;

  uint64_t opsButConstants = 0;
  uint64_t ops = 0;
  uint64_t blocks = 0;
  /// Operands, results, block arguments and edges.
  uint64_t links = 0;
  /// Grows with the width and the number of elements of each type that occurs.
  uint64_t types = 0;
};

uint64_t weightOf(mlir::Type type) {
  constexpr uint64_t unusual = 1 << 10;
  if (const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type); shaped && shaped.hasRank()) {
    uint64_t weight = unusual;
    for (const int64_t size : shaped.getShape())
      weight += mlir::ShapedType::isDynamic(size) ? unusual : std::min<uint64_t>(size, UINT32_MAX);
    return weight;
  }
  if (type.isIndex())
    return mlir::IndexType::kInternalStorageBitWidth + 1;
  if (!type.isIntOrFloat())
    return 0;
  // People read i8 more easily than i7, and f32 more easily than bf16.
  const unsigned width = type.getIntOrFloatBitWidth();
  const bool isUsual =
      type.isFloat() ? type.isF32() : width == 1 || (width >= 8 && llvm::isPowerOf2_32(width));
  return width + (isUsual ? 0 : 64);
}

SizeMetric SizeMetric::of(mlir::ModuleOp module) {
  SizeMetric size;
  module->walk([&](mlir::Operation *op) {
    size.opsButConstants += !op->hasTrait<mlir::OpTrait::ConstantLike>();
    ++size.ops;
    size.links += op->getNumOperands() + op->getNumResults() + op->getNumSuccessors();
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region) {
        ++size.blocks;
        size.links += block.getNumArguments();
      }
  });
  forEachType(module, [&](mlir::Type type) { size.types += weightOf(type); });
  return size;
}

/// Each time that a context parses a `dense_resource` again, it keeps another copy under a longer
/// name. This class replaces such copies with the resources of the first module, and frees them.
class ResourceDeduplicator {
public:
  /// Call this on each module right after parsing it.
  void reuseIn(mlir::ModuleOp module) {
    const bool records = std::exchange(isFirst, false);
    if (!records && originals.empty())
      return;
    mlir::AttrTypeReplacer replacer;
    replacer.addReplacement([&](mlir::DenseResourceElementsAttr attribute) -> mlir::Attribute {
      mlir::DenseResourceElementsHandle handle = attribute.getRawHandle();
      if (records) {
        originals.try_emplace(handle.getKey(), handle);
        return attribute;
      }
      const auto original = originals.find(handle.getKey().rsplit('_').first);
      if (original == originals.end())
        return attribute;
      handle.getResource()->setBlob({});
      return mlir::DenseResourceElementsAttr::get(attribute.getType(), original->second);
    });
    replacer.recursivelyReplaceElementsIn(module);
  }

private:
  llvm::StringMap<mlir::DenseResourceElementsHandle> originals;
  bool isFirst = true;
};

enum class Grouping : uint8_t {
  Singly,
  /// Delta debugging: try all edits together, then halves of them, then quarters, and so on.
  InChunks,
};

struct EditKind {
  EditLister *list;
  Grouping grouping = Grouping::Singly;
  Sweep sweep = Sweep::OpsWithoutEffects;
};

using enum Grouping;

// A tier is tried only when the earlier tiers make no more progress. The tiers go from a few edits
// that remove much to many edits that remove little.
constexpr std::array coarse = {
    EditKind{dropSymbols, InChunks},          EditKind{dropUnreachableBlocks, InChunks},
    EditKind{dropUnusedOps, InChunks},        EditKind{dropFunctionResults, InChunks},
    EditKind{turnOpsIntoArguments, InChunks}, EditKind{turnOpsIntoConstants, InChunks},
    EditKind{dropFunctionArguments, InChunks}};
constexpr std::array structural = {
    EditKind{inlineRegions},     EditKind{takeOneEdge},        EditKind{joinBlocks, InChunks},
    EditKind{inlineCalls},       EditKind{forwardOperands},    EditKind{returnEarlierValues},
    EditKind{dropCarriedValues}, EditKind{dropBlockArguments}, EditKind{leaveEarly},
    EditKind{bypassBlocks},      EditKind{dropSwitchCases},    EditKind{emptyRegions},
    EditKind{flattenModules}};
constexpr std::array fine = {EditKind{dropUnusedOps, Singly, Sweep::Constants},
                             EditKind{turnOpsIntoArguments, Singly, Sweep::Constants},
                             EditKind{inlineRegions, Singly, Sweep::Constants},
                             EditKind{editSimilarOpsTogether},
                             EditKind{reuseValues},
                             EditKind{dropOperandsAndResults},
                             EditKind{dropAttributes}};
constexpr std::array cosmetic = {EditKind{narrowTypes}, EditKind{shrinkConstants}};
constexpr std::array<llvm::ArrayRef<EditKind>, 4> tiers = {coarse, structural, fine, cosmetic};

struct Best {
  TestCase testCase;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  SizeMetric size;
  uint64_t hash = 0;
  /// Declared last, since it points into `module`.
  std::optional<FailingRun> run = std::nullopt;
};

/// A position in the search: the chunk `[first(), end)` of the edits of one kind. Chunks are taken
/// from the end, so that users go before their definitions, and the remaining edits keep their
/// indices.
struct Cursor {
  const EditKind &kind() const { return tiers[tier][index]; }
  size_t first() const { return end - std::min(length, end); }

  size_t tier = 0;
  size_t index = 0;
  bool tierHasShrunk = false;
  /// How many edits of this kind there are.
  size_t count = 0;
  size_t length = 0;
  size_t end = 0;
};

struct Candidate {
  uint64_t hash() const { return llvm::xxh3_64bits(testCase.module + testCase.scenario); }

  Cursor origin;
  SizeMetric size;
  TestCase testCase;
  mlir::OwningOpRef<mlir::ModuleOp> module = nullptr;
};

class Search {
public:
  explicit Search(const SearchSetup &setup) : setup(setup) {}
  void run(const TestCase &start);

private:
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text);
  void adopt(TestCase testCase, mlir::OwningOpRef<mlir::ModuleOp> module);
  bool mayTry(const llvm::Twine &what) const {
    return setup.mayTry(llvm::xxh3_64bits(what.str()) ^ best->hash);
  }
  void exhaustTiers();
  size_t countEdits(const Cursor &cursor) const;
  void beginKind(Cursor &cursor) const;
  /// Advances the cursor until it stands on a chunk. Returns false after the last tier.
  bool findChunk(Cursor &cursor) const;
  /// Builds the next `count` candidates, assuming that none is accepted, and moves the cursor past
  /// them.
  std::vector<Candidate> prepare(Cursor &cursor, size_t count);
  std::optional<Candidate> edit(const Cursor &cursor);
  bool accepts(Candidate &candidate);
  bool isSmaller(const SizeMetric &size, llvm::StringRef text) const;

  const SearchSetup &setup;
  FailureMatch match = FailureMatch::SameWitness;
  std::unique_ptr<Best> best;
  ResourceDeduplicator resources;
  /// Hashes of the candidates that were not interesting.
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

void Search::adopt(TestCase testCase, mlir::OwningOpRef<mlir::ModuleOp> module) {
  const SizeMetric size = SizeMetric::of(*module);
  const uint64_t hash = llvm::xxh3_64bits(testCase.module);
  best = std::make_unique<Best>(std::move(testCase), std::move(module), size, hash);
  best->run.emplace(*best->module, mayTry("run") ? best->testCase.scenario : "", setup.semantics,
                    setup.model);
}

void Search::run(const TestCase &start) {
  const FirstError quiet(setup.context);
  mlir::OwningOpRef<mlir::ModuleOp> module = parse(start.module);
  if (!module)
    return;
  adopt(start, std::move(module));
  if (start.scenario.empty())
    match = std::min(FailureMatch::AnyWitness, setup.loosestMatch);
  for (exhaustTiers(); match != setup.loosestMatch; exhaustTiers()) {
    match = static_cast<FailureMatch>(static_cast<uint8_t>(match) + 1);
    refused.clear();
  }
}

void Search::exhaustTiers() {
  Cursor cursor;
  beginKind(cursor);
  while (true) {
    std::vector<Candidate> batch = prepare(cursor, setup.test.batchSize());
    if (batch.empty())
      return;
    setup.test.prefetch(llvm::map_to_vector(batch, [](const Candidate &each) {
      return ParsedText{*each.module, each.testCase.module};
    }));
    // A success discards the rest of the batch, so try the smallest candidate first.
    std::ranges::sort(batch, {}, &Candidate::size);
    for (Candidate &candidate : batch) {
      if (!accepts(candidate))
        continue;
      setup.onSmaller(candidate.testCase);
      adopt(std::move(candidate.testCase), std::move(candidate.module));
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
  EditableModule editor(*best->module, *best->run);
  Edits edits;
  cursor.kind().list(editor, edits);
  return edits.size();
}

void Search::beginKind(Cursor &cursor) const {
  cursor.end = cursor.count = countEdits(cursor);
  cursor.length = cursor.kind().grouping == InChunks ? cursor.count : 1;
}

bool Search::findChunk(Cursor &cursor) const {
  // Cosmetic edits wait for the loosest match, since most need another counterexample.
  const size_t tierCount = tiers.size() - (match < setup.loosestMatch);
  while (cursor.end == 0 && cursor.tier < tierCount) {
    if (cursor.length > 1 && cursor.count != 0) {
      cursor.length = std::min((cursor.length + 1) / 2, cursor.count);
      cursor.end = cursor.count;
      continue;
    }
    if (++cursor.index == tiers[cursor.tier].size())
      cursor = {.tier = cursor.tierHasShrunk ? 0 : cursor.tier + 1};
    if (cursor.tier < tierCount)
      beginKind(cursor);
  }
  return cursor.tier < tierCount;
}

std::vector<Candidate> Search::prepare(Cursor &cursor, size_t count) {
  std::vector<Candidate> batch;
  for (; batch.size() < count && findChunk(cursor); cursor.end = cursor.first())
    if (std::optional<Candidate> candidate = edit(cursor))
      batch.push_back(std::move(*candidate));
  return batch;
}

bool Search::isSmaller(const SizeMetric &size, llvm::StringRef text) const {
  const llvm::StringRef present = best->testCase.module;
  return std::tuple(size, text.size(), std::string_view(text)) <
         std::tuple(best->size, present.size(), std::string_view(present));
}

std::optional<Candidate> Search::edit(const Cursor &cursor) {
  if (!mayTry(
          llvm::formatv("{0} {1} {2} {3}", cursor.tier, cursor.index, cursor.first(), cursor.end)))
    return std::nullopt;
  EditableModule editor(*best->module, *best->run);
  Edits edits;
  cursor.kind().list(editor, edits);
  for (size_t index = std::min(cursor.end, edits.size()); index-- > cursor.first();)
    edits[index]();
  if (!editor.finish(cursor.kind().sweep))
    return std::nullopt;
  const SizeMetric size = SizeMetric::of(editor.module());
  if (size > best->size || mlir::failed(mlir::verify(editor.module())))
    return std::nullopt;
  Candidate candidate{cursor,
                      size,
                      {printModule(editor.module(), mlir::OpPrintingFlags().assumeVerified()),
                       best->run->adaptScenario(editor.module())}};
  const std::string &text = candidate.testCase.module;
  if (!isSmaller(size, text) || refused.contains(candidate.hash()))
    return std::nullopt;

  // Measure the reparsed module: the parser reorders uses and simplifies affine maps.
  candidate.module = parse(text);
  if (candidate.module && isSmaller(SizeMetric::of(*candidate.module), text) &&
      setup.mayTry(llvm::xxh3_64bits(text)))
    return candidate;
  refused.insert(candidate.hash());
  return std::nullopt;
}

bool Search::accepts(Candidate &candidate) {
  const uint64_t hash = candidate.hash();
  if (!refused.contains(hash) && setup.mayTry(llvm::xxh3_64bits(candidate.testCase.module)) &&
      setup.test.isInteresting(*candidate.module, candidate.testCase, match))
    return true;
  refused.insert(hash);
  return false;
}

} // namespace

void search(const TestCase &start, const SearchSetup &setup) { Search(setup).run(start); }

} // namespace assay::reduce
