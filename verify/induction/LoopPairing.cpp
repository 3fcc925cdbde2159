#include "verify/induction/LoopPairing.h"

#include "verify/induction/Likeness.h"

#include <set>

namespace assay::prover {

using core::BlockId;
using core::FunctionId;
using llvm::ArrayRef;

std::optional<FunctionId> namesakeOf(const core::Function &function, const core::Program &other) {
  const core::Symbol *symbol = other.findSymbol(function.name, core::Symbol::Kind::Function);
  if (function.isExternal || !symbol || other.functions[symbol->id].isExternal)
    return std::nullopt;
  return symbol->id;
}

namespace {

struct Loop {
  LoopSite site;
  /// Without the loops inside it, which may be all that is left of it.
  Likeness body;
};

using Loops = std::vector<Loop>;

struct Match {
  double score;
  size_t output;
  size_t input;
};

} // namespace

static void addLoops(const core::Program &program, FunctionId function, const Flow &flow,
                     Loops &loops) {
  for (const auto [start, end] : llvm::enumerate(flow.loopEnd)) {
    if (end == 0)
      continue;
    std::vector<BlockId> blocks{flow.order[start]};
    for (size_t position = start + 1; position < end;) {
      if (flow.loopEnd[position] == 0)
        blocks.push_back(flow.order[position++]);
      else
        position = flow.loopEnd[position];
    }
    loops.push_back(
        {{function, flow.order[start]}, {program, program.functions[function], blocks}});
  }
}

/// One to one, the most alike first. Among equals, those at the same position.
static void pairUp(ArrayRef<Loop> outputs, ArrayRef<Loop> inputs,
                   std::map<LoopSite, LoopSite> &origins) {
  // Passes seldom move a loop past many others, and this keeps the cost linear.
  constexpr size_t furthestMove = 32;
  const size_t removed = inputs.size() - std::min(inputs.size(), outputs.size());
  std::vector<Match> matches;
  for (const auto [output, loop] : llvm::enumerate(outputs))
    for (size_t input = output - std::min(output, furthestMove);
         input < std::min(inputs.size(), output + removed + furthestMove); ++input) {
      const double distance = std::abs(static_cast<double>(input) - static_cast<double>(output));
      matches.push_back({loop.body.to(inputs[input].body) - distance * 1e-6, output, input});
    }
  llvm::sort(matches, [](const Match &lhs, const Match &rhs) {
    return std::tie(rhs.score, lhs.output, lhs.input) < std::tie(lhs.score, rhs.output, rhs.input);
  });
  std::vector<bool> isTaken(inputs.size());
  for (const Match &match : matches)
    if (!isTaken[match.input])
      isTaken[match.input] =
          origins.try_emplace(outputs[match.output].site, inputs[match.input].site).second;
}

/// The loops that inlining may have brought into these functions, the nearest first.
static std::vector<const Loop *> loopsCalledFrom(std::vector<FunctionId> functions,
                                                 const CallGraph &calls, ArrayRef<Loops> loops) {
  constexpr size_t mostFunctions = 256;
  std::set<FunctionId> seen;
  std::vector<const Loop *> found;
  for (size_t next = 0; next < std::min(functions.size(), mostFunctions); ++next)
    for (const FunctionId callee : calls.calleesOf(functions[next]))
      if (seen.insert(callee).second) {
        functions.push_back(callee);
        llvm::append_range(found, llvm::make_pointer_range(loops[callee]));
      }
  return found;
}

LoopPairing LoopPairing::of(const Sides &sides, const CallGraph &inputCalls) {
  LoopPairing pairing;
  std::vector<Loops> inputLoops(sides.input.functions.size());
  for (const auto [id, function] : llvm::enumerate(sides.input.functions))
    addLoops(sides.input, id, pairing.flows.input.emplace_back(Flow::of(function)), inputLoops[id]);
  pairing.flows.output.resize(sides.output.functions.size());

  const auto pairFunctions = [&](ArrayRef<FunctionId> outputs, ArrayRef<FunctionId> inputs) {
    Loops before;
    for (const FunctionId input : inputs)
      llvm::append_range(before, inputLoops[input]);
    Loops after;
    for (const FunctionId output : outputs) {
      pairing.flows.output[output] = Flow::of(sides.output.functions[output]);
      addLoops(sides.output, output, pairing.flows.output[output], after);
    }
    pairUp(after, before, pairing.origins);

    for (const Loop &loop : after) {
      if (pairing.origins.contains(loop.site))
        continue;
      const std::vector<const Loop *> called = loopsCalledFrom(inputs, inputCalls, inputLoops);
      if (!called.empty())
        pairing.origins[loop.site] = std::ranges::max(called, {}, [&](const Loop *other) {
                                       return loop.body.to(other->body);
                                     })->site;
    }
  };

  pairFunctions(sides.output.initializers, sides.input.initializers);
  for (const auto [id, function] : llvm::enumerate(sides.output.functions)) {
    if (!pairing.flows.output[id].order.empty())
      continue;
    const auto output = static_cast<FunctionId>(id);
    if (const std::optional<FunctionId> input = namesakeOf(function, sides.input))
      pairFunctions(output, *input);
    else
      pairFunctions(output, {});
  }
  return pairing;
}

} // namespace assay::prover
