#include "verify/induction/LoopPairing.h"

#include "interpreter/core/CallGraph.h"
#include "verify/testing/BlockTraces.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StableHashing.h"

#include <set>

namespace assay::prover {

using core::BlockId;
using core::FunctionId;
using core::Opcode;
using llvm::ArrayRef;

namespace {

/// A multiset of hashes of what some blocks do, ignoring order and registers. It serves to
/// recognise the blocks after a pass.
class CodeFingerprint {
public:
  void add(const core::Program &program, const core::Function &function,
           llvm::ArrayRef<core::BlockId> blocks);

  /// From 0 to 1. Passes mostly remove code, so what only `original` has counts for little.
  double similarityTo(const CodeFingerprint &original) const;

private:
  /// Sorted.
  std::vector<uint64_t> features;
};

struct Loop {
  LoopSite site;
  unsigned depth;
  uint64_t countDigest;
  /// A pass may well delete a loop that is not useful.
  bool isUseful;
  /// Leaves out nested loops, which may be all that a pass keeps of this one.
  CodeFingerprint body;
  CodeFingerprint head;
};

using Loops = std::vector<Loop>;
using Functions = std::vector<FunctionId>;

struct Match {
  double score;
  size_t output;
  size_t input;
};

class Pairer {
public:
  Pairer(const Sides &sides, const VisitCounts &counts);

  /// Pairs the loops of functions that stand for each other.
  void pair(const BySide<Functions> &roots);
  LoopPairing pairing;

private:
  /// Whether only this side defines the function, since it was inlined or outlined.
  bool isOwn(Side side, FunctionId function) const;
  Functions withOwnCallees(Side side, const Functions &roots) const;
  CodeFingerprint fingerprintOf(Side side, FunctionId function, ArrayRef<BlockId> blocks) const;
  Loops loopsOf(Side side, ArrayRef<FunctionId> functions) const;
  void moveHeads(Side side, ArrayRef<FunctionId> functions, Loops others);
  void pairOneToOne(ArrayRef<Loop> outputs, ArrayRef<Loop> inputs);
  void pairCopies(ArrayRef<Loop> outputs, Functions inputs);

  const Sides &sides;
  const VisitCounts &counts;
  /// The functions whose heads are final.
  BySide<std::set<FunctionId>> settled;
};

} // namespace

static llvm::StringRef nameIn(const core::Program &program, const core::Instruction &instruction) {
  if (const std::optional<core::GlobalId> global = instruction.find(core::OperandRole::Global))
    return program.globals[*global].name;
  if (const std::optional<core::FunctionId> callee = instruction.find(core::OperandRole::Function))
    return program.functions[*callee].name;
  return {};
}

void CodeFingerprint::add(const core::Program &program, const core::Function &function,
                          llvm::ArrayRef<core::BlockId> blocks) {
  for (const core::BlockId block : blocks)
    for (const core::Instruction &instruction : function.instructions(block)) {
      if (instruction.opcode == Opcode::Jump || instruction.opcode == Opcode::Copy)
        continue;
      const uint64_t kind = llvm::stable_hash_combine(
          static_cast<uint64_t>(instruction.opcode),
          static_cast<uint64_t>(instruction.op.primitive), instruction.op.operand.key(),
          llvm::xxh3_64bits(nameIn(program, instruction)));
      features.push_back(kind);
      // A register that is not a constant starts as zero.
      if (instruction.opcode == Opcode::ComputeNarrow)
        features.push_back(llvm::stable_hash_combine(kind, function.frame[instruction.a].bits,
                                                     function.frame[instruction.b].bits));
      if (mlir::Operation *op = program.sites[instruction.site].op)
        if (const auto location = mlir::dyn_cast<mlir::FileLineColRange>(op->getLoc()))
          features.push_back(llvm::stable_hash_combine(llvm::xxh3_64bits(location.getFilename()),
                                                       location.getStartLine(),
                                                       location.getStartColumn()));
    }
  llvm::sort(features);
}

double CodeFingerprint::similarityTo(const CodeFingerprint &original) const {
  std::vector<uint64_t> shared;
  std::ranges::set_intersection(features, original.features, std::back_inserter(shared));
  const auto shareOf = [&](const CodeFingerprint &whole) {
    return static_cast<double>(shared.size() + 1) / static_cast<double>(whole.features.size() + 1);
  };
  return (3 * shareOf(*this) + shareOf(original)) / 4;
}

/// By block: whether it has an effect, or computes a value that an effect or a return uses.
static std::vector<bool> findUsefulBlocks(const core::Function &function) {
  using Located = std::pair<core::BlockId, const core::Instruction *>;
  std::vector<llvm::SmallVector<Located, 1>> writers(function.frame.size());
  llvm::SmallVector<Located> worklist;
  for (const core::BlockId block : llvm::seq(function.blocks.size()))
    for (const core::Instruction &instruction : function.instructions(block)) {
      for (const core::Slot slot : accessesOf(function, instruction).writes)
        writers[slot].emplace_back(block, &instruction);
      using enum core::EffectSet;
      if (instruction.opcode == Opcode::Return ||
          hasAny(infoOf(instruction.opcode).effects,
                 StoresGlobal | StoresIndirectly | Calls | Opaque | Prints))
        worklist.emplace_back(block, &instruction);
    }
  std::vector<bool> useful(function.blocks.size());
  while (!worklist.empty()) {
    const auto [block, instruction] = worklist.pop_back_val();
    useful[block] = true;
    for (const core::Slot slot : accessesOf(function, *instruction).reads)
      worklist.append(std::exchange(writers[slot], {}));
  }
  return useful;
}

VisitCounts::VisitCounts(const Sides &sides, llvm::ArrayRef<EntryId> entries,
                         const BySide<std::vector<ControlFlowInfo>> &flows,
                         const CheckOptions &options) {
  BySide<std::vector<BlockWatch>> probes;
  for (const Side side : bothSides)
    for (const auto [function, flow] : llvm::enumerate(flows[side])) {
      uint32_t loopEnd = 0;
      for (const auto [position, block] : llvm::enumerate(flow.order)) {
        loopEnd = std::max(loopEnd, flow.loopEnd[position]);
        if (position < loopEnd)
          probes[side].push_back({static_cast<core::FunctionId>(function), block, {}});
      }
    }

  const BlockTraces traces =
      traceBlocks(sides, entries, probes.input, probes.output, options, {.visitsWithValues = 0});
  for (const Side side : bothSides)
    for (const auto [probe, scenarios] : llvm::zip_equal(probes[side], traces[side])) {
      uint64_t &digest = digests[side][{probe.function, probe.block}];
      for (const BlockVisits &visits : scenarios)
        digest = llvm::stable_hash_combine(digest, visits.count);
    }
}

/// The blocks at positions `start` to `end` of `flow.order`, without the loops that begin there.
static std::vector<BlockId> blocksOutsideLoops(const ControlFlowInfo &flow, size_t start,
                                               size_t end) {
  std::vector<BlockId> blocks;
  while (start < end) {
    if (flow.loopEnd[start] == 0)
      blocks.push_back(flow.order[start++]);
    else
      start = flow.loopEnd[start];
  }
  return blocks;
}

static double scoreOf(const Loop &output, const Loop &input) {
  return output.body.similarityTo(input.body) + (output.countDigest == input.countDigest ? 1 : 0) +
         (output.isUseful && !input.isUseful ? 0 : 0.1);
}

Pairer::Pairer(const Sides &sides, const VisitCounts &counts) : sides(sides), counts(counts) {
  for (const Side side : bothSides)
    for (const core::Function &function : sides.program(side).functions)
      pairing.flows[side].push_back(ControlFlowInfo::of(function));
}

bool Pairer::isOwn(Side side, FunctionId function) const {
  const core::Function &own = sides.program(side).functions[function];
  return !own.isExternal && !findCounterpart(own, sides.program(otherThan(side)));
}

Functions Pairer::withOwnCallees(Side side, const Functions &roots) const {
  constexpr size_t mostCallees = 256;
  llvm::SetVector<FunctionId, Functions> found(llvm::from_range, roots);
  for (size_t next = 0; next < found.size() && found.size() < roots.size() + mostCallees; ++next)
    for (const FunctionId callee : calleesOf(sides.program(side).functions[found[next]]))
      if (isOwn(side, callee))
        found.insert(callee);
  return found.takeVector();
}

CodeFingerprint Pairer::fingerprintOf(Side side, FunctionId function,
                                      ArrayRef<BlockId> blocks) const {
  const core::Program &program = sides.program(side);
  CodeFingerprint fingerprint;
  fingerprint.add(program, program.functions[function], blocks);
  Functions callees;
  for (const BlockId block : blocks)
    for (const core::Instruction &instruction : program.functions[function].instructions(block))
      if (instruction.opcode == core::Opcode::Call && isOwn(side, instruction.a))
        callees.push_back(instruction.a);
  for (const FunctionId callee : withOwnCallees(side, callees)) {
    const ControlFlowInfo &flow = pairing.flows[side][callee];
    fingerprint.add(program, program.functions[callee],
                    blocksOutsideLoops(flow, 0, flow.order.size()));
  }
  return fingerprint;
}

Loops Pairer::loopsOf(Side side, ArrayRef<FunctionId> functions) const {
  Loops loops;
  for (const FunctionId function : functions) {
    const ControlFlowInfo &flow = pairing.flows[side][function];
    if (!flow.hasLoops())
      continue;
    const std::vector<bool> useful = findUsefulBlocks(sides.program(side).functions[function]);
    const auto isUseful = [&](BlockId block) { return useful[block]; };
    llvm::SmallVector<uint32_t> openUntil;
    for (const auto [start, end] : llvm::enumerate(flow.loopEnd)) {
      while (!openUntil.empty() && openUntil.back() <= start)
        openUntil.pop_back();
      if (end == 0)
        continue;
      const LoopSite site{function, flow.order[start]};
      std::vector<BlockId> blocks = blocksOutsideLoops(flow, start + 1, end);
      blocks.push_back(site.head);
      loops.push_back({site, static_cast<unsigned>(openUntil.size()), counts.digest(side, site),
                       llvm::any_of(flow.blocksOfLoop(start), isUseful),
                       fingerprintOf(side, function, blocks),
                       fingerprintOf(side, function, site.head)});
      openUntil.push_back(end);
    }
  }
  return loops;
}

// Outer loops choose first, so they must not take the heads of inner ones.
void Pairer::moveHeads(Side side, ArrayRef<FunctionId> functions, Loops others) {
  for (const FunctionId function : functions) {
    const auto chooseHead = [&](ArrayRef<BlockId> blocks) {
      BlockId best = blocks.front();
      std::optional<std::pair<int, double>> bestScore;
      auto taken = others.end();
      for (const BlockId block : blocks)
        for (auto other = others.begin(); other != others.end(); ++other) {
          if (other->countDigest != counts.digest(side, {function, block}))
            continue;
          const std::pair score(-static_cast<int>(other->depth),
                                fingerprintOf(side, function, block).similarityTo(other->head));
          if (score > bestScore)
            std::tie(best, bestScore, taken) = std::tuple(block, score, other);
        }
      if (bestScore)
        others.erase(taken);
      return best;
    };
    if (settled[side].insert(function).second)
      pairing.flows[side][function] =
          ControlFlowInfo::of(sides.program(side).functions[function], chooseHead);
  }
}

/// Matches greedily: the most similar loops first, and among equals those at the same position.
void Pairer::pairOneToOne(ArrayRef<Loop> outputs, ArrayRef<Loop> inputs) {
  // Passes seldom move a loop past many others, and this keeps the cost linear.
  constexpr size_t furthestMove = 32;
  const size_t removed = inputs.size() - std::min(inputs.size(), outputs.size());
  std::vector<Match> matches;
  for (const auto [output, loop] : llvm::enumerate(outputs)) {
    // If very many loops were removed, the search assumes that they were spread evenly.
    constexpr size_t mostRemovedAbove = 256;
    const size_t expected = removed * output / outputs.size();
    const size_t first = output + expected - std::min(expected, mostRemovedAbove);
    const size_t last = output + std::min(removed, expected + mostRemovedAbove);
    for (size_t input = first - std::min(first, furthestMove);
         input < std::min(inputs.size(), last + furthestMove); ++input) {
      const double distance = std::abs(static_cast<double>(input) - static_cast<double>(output));
      matches.push_back({scoreOf(loop, inputs[input]) - distance * 1e-6, output, input});
    }
  }
  llvm::sort(matches, [](const Match &lhs, const Match &rhs) {
    return std::tie(rhs.score, lhs.output, lhs.input) < std::tie(lhs.score, rhs.output, rhs.input);
  });
  std::vector<bool> isTaken(inputs.size());
  for (const Match &match : matches)
    if (!isTaken[match.input])
      isTaken[match.input] =
          pairing.origins.try_emplace(outputs[match.output].site, inputs[match.input].site).second;
}

/// An output loop that is still unpaired may have been inlined from any callee.
void Pairer::pairCopies(ArrayRef<Loop> outputs, Functions inputs) {
  const auto isLeft = [&](const Loop &loop) { return !pairing.origins.contains(loop.site); };
  if (llvm::none_of(outputs, isLeft))
    return;
  constexpr size_t mostFunctions = 256;
  llvm::SetVector<FunctionId, Functions> callees;
  for (size_t next = 0; next < std::min(inputs.size(), mostFunctions); ++next)
    for (const FunctionId callee : calleesOf(sides.input.functions[inputs[next]]))
      if (callees.insert(callee))
        inputs.push_back(callee);
  const Loops called = loopsOf(Side::Input, callees.getArrayRef());
  settled.input.insert(callees.begin(), callees.end());
  for (const Loop &loop : outputs)
    if (isLeft(loop) && !called.empty())
      pairing.origins[loop.site] = std::ranges::max_element(called, {}, [&](const Loop &other) {
                                     return scoreOf(loop, other);
                                   })->site;
}

void Pairer::pair(const BySide<Functions> &roots) {
  const BySide<Functions> functions{withOwnCallees(Side::Input, roots.input),
                                    withOwnCallees(Side::Output, roots.output)};
  if (counts.isKnown())
    for (const Side side : {Side::Output, Side::Input})
      moveHeads(side, functions[side], loopsOf(otherThan(side), functions[otherThan(side)]));
  const Loops outputs = loopsOf(Side::Output, functions.output);
  if (outputs.empty())
    return;
  pairOneToOne(outputs, loopsOf(Side::Input, functions.input));
  pairCopies(outputs, functions.input);
}

LoopPairing LoopPairing::of(const Sides &sides, const VisitCounts &counts) {
  Pairer pairer(sides, counts);
  pairer.pair({sides.input.initializers, sides.output.initializers});
  for (const auto [output, function] : llvm::enumerate(sides.output.functions))
    if (const std::optional<FunctionId> input = findCounterpart(function, sides.input))
      pairer.pair({{*input}, {static_cast<FunctionId>(output)}});
  return std::move(pairer.pairing);
}

} // namespace assay::prover
