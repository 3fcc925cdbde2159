#include "passes/regions/MergeBlocks.h"

#include "passes/regions/RedundantArguments.h"
#include "passes/regions/Twins.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Allocator.h"

using namespace mlir;

namespace assay {
namespace {

/// Two chains of twins that differ at every step would pass down ever more arguments, which is
/// quadratic. So a merged block's edges may pass this many values for each edge and op it has.
constexpr size_t valuesPerEdgeAndOp = 64;

/// What the merger knows of a block other than the entry.
struct Candidate {
  Block *block;
  /// The block's position in the region.
  unsigned place;
  /// The edges into the block, counting those from blocks that were merged away.
  size_t edges;
  ArrayRef<uintptr_t> wiring = {};
  /// The block's current bucket. An entry for it in any other bucket is out of date.
  std::optional<llvm::hash_code> bucket = {};
  bool isQueued = false;
  bool isMergedAway = false;
};

using Candidates = SmallVector<Candidate *, 2>;

llvm::hash_code hashOfShape(const Candidate &candidate) {
  llvm::hash_code hash = llvm::hash_combine_range(candidate.wiring);
  for (Operation &op : *candidate.block)
    hash = llvm::hash_combine(hash, op.getRawDictionaryAttrs(), op.hashProperties());
  return hash;
}

llvm::hash_code hashOfOutsideValues(Block &block) {
  llvm::hash_code hash(0);
  for (Operation &op : block)
    for (Value operand : op.getOperands())
      if (operand.getParentBlock() != &block)
        hash = llvm::hash_combine(hash, operand);
  return hash;
}

/// Twins have the same successors.
bool sharesItsFirstSuccessor(Block &block) {
  return block.getNumSuccessors() == 0 || !block.getSuccessor(0)->getUniquePredecessor();
}

/// Finds twins by hashing blocks into buckets. After a merge it rehashes only the changed blocks.
class Merger {
public:
  Merger(RewriterBase &rewriter, Region &region, ProgramFacts &facts)
      : rewriter(rewriter), facts(facts) {
    for (Block &block : llvm::drop_begin(region))
      candidates.push_back({&block, unsigned(candidates.size()),
                            size_t(std::distance(block.use_begin(), block.use_end()))});
    for (Candidate &candidate : candidates)
      enqueue(candidate);
  }

  /// Returns how many blocks were merged away.
  unsigned mergeAll() {
    const unsigned before = mergedAway;
    while (!queue.empty()) {
      for (Candidate *candidate : std::exchange(queue, {})) {
        candidate->isQueued = false;
        fileIfNotAlone(*candidate);
      }
      for (llvm::hash_code bucket : std::exchange(grownBuckets, {}))
        mergeBucket(bucket);
    }
    return mergedAway - before;
  }

  /// Returns how many arguments were dropped.
  unsigned dropArgumentsAfterMerges() {
    SmallVector<Block *> successors;
    for (Candidate *survivor : std::exchange(survivors, {}))
      if (!survivor->isMergedAway)
        llvm::append_range(successors, survivor->block->getSuccessors());
    return dropRedundantArgumentsLocally(rewriter, successors,
                                         [&](Block *block) { enqueue(block); });
  }

private:
  void enqueue(Candidate &candidate) {
    candidate.bucket.reset();
    if (!std::exchange(candidate.isQueued, true))
      queue.push_back(&candidate);
  }

  void enqueue(Block *block) {
    if (byBlock.empty()) {
      byBlock.reserve(candidates.size());
      for (Candidate &candidate : candidates)
        byBlock[candidate.block] = &candidate;
    }
    if (Candidate *candidate = byBlock.lookup(block))
      enqueue(*candidate);
  }

  /// Most blocks share their successors with no other, and their ops need not be looked at.
  void fileIfNotAlone(Candidate &candidate) {
    if (candidate.isMergedAway || !sharesItsFirstSuccessor(*candidate.block))
      return;
    const llvm::hash_code successors = llvm::hash_combine_range(candidate.block->getSuccessors());
    Candidate *&alone = aloneWithSuccessors.try_emplace(successors, &candidate).first->second;
    if (alone == &candidate)
      return;
    if (alone)
      file(*std::exchange(alone, nullptr));
    file(candidate);
  }

  void file(Candidate &candidate) {
    if (candidate.isMergedAway || candidate.isQueued || candidate.bucket)
      return;
    Block &block = *candidate.block;
    if (holdsRegions(block) || !keepsItsValues(block) ||
        llvm::any_of(block, [&](Operation &op) { return facts.mayBeConvergent(&op); }))
      return;
    candidate.wiring = ArrayRef(wiringOf(block)).copy(wirings);
    candidate.bucket = hashOfShape(candidate);
    Bucket &bucket = buckets[*candidate.bucket];
    bucket.members.push_back(&candidate);
    if (bucket.members.size() > 1 && !std::exchange(bucket.hasGrown, true))
      grownBuckets.push_back(*candidate.bucket);
  }

  void mergeBucket(llvm::hash_code key) {
    Bucket &bucket = buckets[key];
    bucket.hasGrown = false;
    llvm::erase_if(bucket.members, [&](Candidate *member) { return member->bucket != key; });
    llvm::sort(bucket.members, [](Candidate *a, Candidate *b) { return a->place < b->place; });
    bucket.members.erase(llvm::unique(bucket.members), bucket.members.end());

    // Unless hashes collide, the loop runs once.
    for (Candidates rest = bucket.members; rest.size() > 1;) {
      const Candidate *first = rest.front();
      Candidates twins, others;
      for (Candidate *member : rest)
        if (member->bucket)
          (member->wiring == first->wiring && haveSameAttributes(*member->block, *first->block)
               ? twins
               : others)
              .push_back(member);
      mergeAsManyAsAllowed(twins);
      rest = std::move(others);
      llvm::erase_if(rest, [](Candidate *member) { return !member->bucket; });
    }
  }

  void mergeAsManyAsAllowed(const Candidates &twins) {
    if (tryMerge(twins))
      return;
    // Exact copies need no new arguments.
    llvm::MapVector<llvm::hash_code, Candidates> copies;
    for (Candidate *twin : twins)
      copies[hashOfOutsideValues(*twin->block)].push_back(twin);
    for (auto &[hash, group] : copies)
      tryMerge(group);
    tryMerge(llvm::filter_to_vector<2>(
        twins, [](Candidate *twin) { return twin->bucket && acceptsNewArguments(*twin->block); }));
  }

  static bool mayAddArguments(const Candidates &twins, size_t added) {
    size_t edges = 0;
    for (Candidate *twin : twins) {
      if (!acceptsNewArguments(*twin->block))
        return false;
      edges += std::distance(twin->block->use_begin(), twin->block->use_end());
    }
    Block &block = *twins.front()->block;
    return (block.getNumArguments() + added) * edges <=
           valuesPerEdgeAndOp * (edges + block.getOperations().size());
  }

  bool tryMerge(Candidates twins) {
    // A twin that has left its bucket was changed by a merge, and is compared again later.
    llvm::erase_if(twins, [](Candidate *twin) { return !twin->bucket; });
    if (twins.size() < 2)
      return false;
    // Keeping the twin with most edges moves no edge more than a logarithmic number of times.
    std::iter_swap(twins.begin(), llvm::max_element(twins, [](Candidate *a, Candidate *b) {
                     return a->edges < b->edges;
                   }));
    const MergePlan plan =
        planMerge(llvm::map_to_vector(twins, [](Candidate *twin) { return twin->block; }));
    const bool addsArguments = !plan.newArguments.empty();
    if (addsArguments && !mayAddArguments(twins, plan.newArguments.size()))
      return false;

    Candidate &survivor = *twins.front();
    if (addsArguments)
      enqueue(survivor);
    // A lone predecessor of the survivor is about to share a successor for the first time.
    const bool affectsAll = addsArguments || survivor.block->getUniquePredecessor();
    for (Candidate *twin : llvm::drop_begin(twins, affectsAll ? 0 : 1))
      for (Block *predecessor : twin->block->getPredecessors())
        enqueue(predecessor);
    survivors.push_back(&survivor);
    redirectToFirstTwin(rewriter, plan);
    for (Candidate *twin : llvm::drop_begin(twins)) {
      survivor.edges += twin->edges;
      rewriter.eraseBlock(twin->block);
      twin->isMergedAway = true;
      twin->bucket.reset();
      ++mergedAway;
    }
    return true;
  }

  struct Bucket {
    Candidates members;
    bool hasGrown = false;
  };

  RewriterBase &rewriter;
  ProgramFacts &facts;
  SmallVector<Candidate, 8> candidates;
  llvm::BumpPtrAllocator wirings;
  /// Filled at the first merge.
  DenseMap<Block *, Candidate *> byBlock;
  SmallVector<Candidate *> queue;
  /// Null once a second block has had the same successors.
  llvm::SmallDenseMap<llvm::hash_code, Candidate *, 16> aloneWithSuccessors;
  DenseMap<llvm::hash_code, Bucket> buckets;
  SmallVector<llvm::hash_code> grownBuckets;
  SmallVector<Candidate *> survivors;
  unsigned mergedAway = 0;
};

} // namespace

void mergeBlocks(RewriterBase &rewriter, Region &region, ProgramFacts &facts, bool dropsArguments,
                 MergeCounts &merges) {
  if (region.empty() ||
      !llvm::hasNItemsOrMore(std::next(region.begin()), region.end(), 2, sharesItsFirstSuccessor))
    return;
  Merger merger(rewriter, region, facts);
  while (const unsigned merged = merger.mergeAll()) {
    merges.mergedBlocks += merged;
    if (dropsArguments)
      merges.redundantArguments += merger.dropArgumentsAfterMerges();
  }
}

} // namespace assay
