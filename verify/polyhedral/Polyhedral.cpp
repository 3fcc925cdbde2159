#include "verify/polyhedral/Polyhedral.h"

#include "support/Deadline.h"
#include "verify/CheckResult.h"
#include "verify/polyhedral/Matcher.h"
#include "verify/polyhedral/NestBuilder.h"
#include "verify/polyhedral/Reports.h"
#include "verify/prover/Smt.h"

#include "verify/polyhedral/Extents.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::polyhedral {
namespace {

class DataflowProof {
public:
  DataflowProof(const Kernel &kernel, BySide<Nest> &nests, Parameters &parameters,
                ConeSolver *cones)
      : kernel(kernel), parameters(parameters),
        input(nests.input, parameters, !kernel.assumes(Assumption::DefinedArguments)),
        output(nests.output, parameters, !kernel.assumes(Assumption::DefinedArguments)),
        matcher(output, input, cones) {}

  KernelResult run(bool explains);

private:
  /// A guard whose condition is not affine, with the conditions on data that it lies under.
  struct DataGuard {
    const Guard *guard;
    Site site;
  };

  // Each step returns whether the proof can go on.
  bool readGuards(Side side);
  bool compareTraps();
  bool compareObservations();
  bool compareDataGuards();
  bool compareWrites();
  bool compareSpoiledTensors();
  bool compareExtents() {
    return !mayOutgrow(output, input) ||
           stop("the output makes an array whose number of elements may overflow");
  }
  bool stop(std::string failure, const Set &instances = {});
  bool isVacuous();

  const Kernel &kernel;
  Parameters &parameters;
  PolyhedralModel input;
  PolyhedralModel output;
  Matcher matcher;
  BySide<std::vector<DataGuard>> dataGuards;
  BySide<Set> traps;
  KernelResult result;
};

bool DataflowProof::stop(std::string failure, const Set &instances) {
  result.failure = std::move(failure);
  if (instances) {
    result.kind = KernelResult::Kind::Mismatch;
    result.suspectSizes = findSmallSizes(kernel, parameters, parameters.remaining(instances));
  }
  return false;
}

bool DataflowProof::readGuards(Side side) {
  using enum Guard::Kind;
  PolyhedralModel &model = side == Side::Input ? input : output;
  // A loop must end even if nothing depends on it. Asking for its domain has that checked.
  for (const Loop &loop : model.nest.loops)
    if (!loop.counter || !loop.counter->bits.isOne())
      model.domainOf(*loop.head);
  for (const auto [number, guard] : llvm::enumerate(model.nest.guards)) {
    const Scope &scope = *guard.scope;
    const Expr &test = guard.condition->resolved();
    if (model.ranges.of(test, scope).isSurely(0))
      continue;
    const std::optional<Condition> condition = model.conditionOf(test, scope.depth);
    const Expr *predicate = model.predicateOf(scope);
    Set instances = !condition               ? parameters.universe(scope.depth)
                    : guard.kind != Excluded ? condition->holdsOrIsPoison()
                    : condition->poison      ? condition->holds - condition->poison
                                             : condition->holds;
    if (keep(isl_set_plain_is_empty, instances))
      continue;
    const bool excuses = side == Side::Input && (guard.kind == Undefined || guard.kind == Excluded);
    instances = instances & (excuses ? model.beforeWrapping(scope) : model.domainOf(scope));
    model.checkLoops(number);
    if (!model.obstacle.empty() || parameters.hasFailed())
      return false;
    const bool isAffine = condition && !predicate;
    if (excuses && isAffine) {
      parameters.ruleOut(instances);
    } else if (guard.kind == Unmodelled) {
      if (!parameters.isRuledOut(instances))
        return stop(describe(guard.op, side) + " may do what the analysis cannot follow");
    } else if (guard.kind == Traps) {
      if (!isAffine)
        return stop(describe(guard.op, side) + " depends on data");
      traps[side] = unite(traps[side], take(isl_set_params, instances));
    } else if (excuses || !parameters.isRuledOut(instances)) {
      if (isAffine)
        return stop(describe(guard.op, side) + " may be undefined", instances);
      const Expr *never = &model.nest.exprs.emplace_back(Expr{.kind = Expr::Kind::Constant,
                                                              .type = test.type,
                                                              .scope = &model.nest.scopes.front(),
                                                              .bits = llvm::APInt::getZero(1)});
      dataGuards[side].push_back(
          {&guard, {predicate ? model.select(scope, predicate, &test, never) : &test, &scope}});
    }
  }
  model.checkLoops(model.nest.guards.size());
  return model.obstacle.empty();
}

bool DataflowProof::compareTraps() {
  if (!traps.input && !traps.output)
    return true;
  const auto isPrint = [](const Observed &each) { return each.name.starts_with("a print"); };
  if (llvm::any_of(input.nest.observed, isPrint))
    return stop("the function both prints and traps");
  const Set none = take(isl_set_params, parameters.nothing(0));
  const Set before = unite(traps.input, none);
  const Set after = unite(traps.output, none);
  const Set differing = take(isl_set_from_params, (before - after) | (after - before));
  return parameters.isRuledOut(differing) ||
         stop("the sides may not fail the same assertions", differing);
}

bool DataflowProof::compareObservations() {
  if (!llvm::equal(output.nest.observed, input.nest.observed,
                   [](const Observed &lhs, const Observed &rhs) {
                     return lhs.name == rhs.name && lhs.scope->depth == rhs.scope->depth;
                   }))
    return stop("the sides give different kinds of results");
  for (const auto [after, before] : llvm::zip_equal(output.nest.observed, input.nest.observed)) {
    if (output.predicateOf(*after.scope) || input.predicateOf(*before.scope))
      return stop("whether " + before.name + " is seen depends on data");
    const Set &own = output.domainOf(*after.scope);
    const Set &other = input.domainOf(*before.scope);
    if (const Set differing = (own - other) | (other - own); !parameters.isRuledOut(differing))
      return stop("only one side has " + before.name, differing);
    if (matcher.refines({&after.value->resolved(), after.scope},
                        {&before.value->resolved(), before.scope},
                        take(isl_set_identity, own & other)))
      continue;
    if (!matcher.mismatch)
      return false;
    return stop(describe(*matcher.mismatch, before.name),
                take(isl_map_wrap, matcher.mismatch->relation));
  }
  return matcher.followsChoices() || stop("the output makes one of the input's choices twice");
}

/// The relation between two scopes, if the loops around them are around those of the match.
std::optional<Map> relate(const Scope &after, const Scope &before, const Matcher::Match &match) {
  const auto encloses = [](const Scope &outer, const Scope &inner) {
    return !outer.loop || inner.isWithin(*outer.loop->head);
  };
  if (!encloses(after, *match.after.scope) || !encloses(before, *match.before.scope))
    return std::nullopt;
  const Map outer = take(isl_map_project_out, match.relation, isl_dim_in, after.depth,
                         match.after.scope->depth - after.depth);
  return take(isl_map_project_out, outer, isl_dim_out, before.depth,
              match.before.scope->depth - before.depth);
}

// The values that have been matched tell which instance of the input's guard to compare with.
bool DataflowProof::compareDataGuards() {
  const auto matches = llvm::to_vector(matcher.matches());
  for (const auto &[guard, after] : dataGuards.output) {
    Set rest = output.domainOf(*after.scope);
    const auto cover = [&](const Site &before, const Map &relation) {
      const Map part =
          take(isl_map_intersect_range, restricted(relation, rest), input.domainOf(*before.scope));
      if (!isEmpty(part) && matcher.refines(after, before, part))
        rest = coalesced(rest - take(isl_map_domain, part));
    };
    for (const auto &[other, before] : dataGuards.input) {
      if (other->kind != Guard::Kind::Undefined && other->kind != guard->kind)
        continue;
      if (after.scope->depth == before.scope->depth &&
          isEmpty(rest - input.domainOf(*before.scope)))
        cover(before, take(isl_set_identity, rest));
      for (const Matcher::Match &match : matches)
        if (const std::optional<Map> relation = relate(*after.scope, *before.scope, match))
          cover(before, *relation);
    }
    if (!parameters.isRuledOut(rest))
      return stop(describe(guard->op, Side::Output) + " may be undefined");
  }
  return true;
}

bool DataflowProof::compareWrites() {
  for (const auto [after, before] : llvm::zip_equal(output.nest.buffers, input.nest.buffers)) {
    if (kernel.isWritable(*after->argument))
      continue;
    Set allowed;
    for (const Access *store : input.storesOf(*before))
      if (const std::optional<Cells> &cells = input.cellsOf(*store);
          cells && !input.predicateOf(*store->scope))
        allowed = unite(allowed, take(isl_map_range, cells->map));
    for (const Access *store : output.storesOf(*after)) {
      const std::optional<Cells> &cells = output.cellsOf(*store);
      if (!cells || cells->outside || !allowed ||
          !parameters.isRuledOut(take(isl_map_range, cells->map) - coalesced(allowed)))
        return stop(describe(store->op, Side::Output) +
                    " may write an element that the input does not");
    }
  }
  return true;
}

// A slice out of bounds is only poison, but becomes undefined once it is bufferized.
bool DataflowProof::compareSpoiledTensors() {
  const auto whereSpoiled = [&](PolyhedralModel &model) {
    Set all = take(isl_set_params, parameters.nothing(0));
    for (const Array &array : model.nest.arrays)
      for (const Access *store : array.stores)
        if (array.isFlag && store->value->bits.isOne() &&
            !parameters.isRuledOut(model.domainOf(*store->scope)))
          all = all | take(isl_set_params, model.domainOf(*store->scope));
    return all;
  };
  const Set after = whereSpoiled(output);
  if (isEmpty(after))
    return true;
  const Set added = take(isl_set_from_params, after - whereSpoiled(input));
  return parameters.isRuledOut(added) || stop("the output may leave the bounds of a tensor", added);
}

bool DataflowProof::isVacuous() {
  if (parameters.isRuledOut(parameters.universe(0)))
    return true;
  // Code that runs only where the input is undefined has not been compared.
  for (const Loop &loop : input.nest.loops) {
    const Set &domain = input.domainOf(loop.body ? *loop.body : *loop.head);
    result.needsAudit |= !isEmpty(domain) && parameters.isRuledOut(domain);
  }
  result.needsAudit |= matcher.hasSeenPoison() || !dataGuards.input.empty();
  return matcher.hasSeenPoison() && llvm::any_of(input.nest.observed, [&](const Observed &each) {
           return each.scope->depth != 0 && givesOnlyPoison(input, each.value->resolved());
         });
}

KernelResult DataflowProof::run(bool explains) {
  bool holds = readGuards(Side::Input) && readGuards(Side::Output) && compareTraps() &&
               compareObservations() && compareDataGuards() && compareWrites() &&
               compareSpoiledTensors() && compareExtents() && !isVacuous();
  for (const Side side : bothSides) {
    PolyhedralModel &model = side == Side::Input ? input : output;
    if (holds)
      model.checkLoops(model.nest.guards.size());
    if (!model.obstacle.empty())
      result = {.failure = llvm::formatv("the {0} has {1}",
                                         side == Side::Input ? "input" : "output", model.obstacle)};
    holds &= model.obstacle.empty();
  }
  if (parameters.hasFailed())
    return {.kind = KernelResult::Kind::OutOfBudget,
            .failure = "the dataflow analysis ran out of time",
            .suspectSizes = std::move(result.suspectSizes)};
  if (holds)
    result.kind = KernelResult::Kind::Proved;
  if (holds && explains)
    result.explanation = explain(matcher, output, input);
  return std::move(result);
}

bool writesWhatMayOverlap(const Kernel &kernel, const Nest &nest) {
  return llvm::any_of(nest.buffers, [&](const Array *buffer) {
    return !buffer->stores.empty() && kernel.mayOverlapAnother(*buffer->argument);
  });
}

} // namespace
} // namespace assay::polyhedral

namespace assay {

KernelResult proveByDataflow(const Kernel &kernel, const CheckOptions &options,
                             std::chrono::nanoseconds time, bool usesSolver) {
  using namespace polyhedral;
  for (const bool ordersAccesses : {false, true}) {
    BySide<Nest> nests;
    for (const Side side : bothSides)
      if (const std::string obstacle =
              NestBuilder(nests[side], kernel, side, ordersAccesses).build();
          !obstacle.empty())
        return {.failure = llvm::formatv("the {0} has {1}",
                                         side == Side::Input ? "input" : "output", obstacle)};
    if (writesWhatMayOverlap(kernel, nests.input) || writesWhatMayOverlap(kernel, nests.output))
      continue;
    // isl does not tell how much of its budget it has used.
    Clock::spend(time / 4);
    Parameters parameters(time);
    std::optional<ConeSolver> cones;
    if (usesSolver)
      cones.emplace(prover::solverOptionsOf(options), Clock::now() + time);
    return DataflowProof(kernel, nests, parameters, cones ? &*cones : nullptr)
        .run(options.explains);
  }
  llvm_unreachable("ordered accesses store nothing in their arguments");
}

} // namespace assay
