#include "verify/polyhedral/Matcher.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::polyhedral {

static Map restrictedOn(Side side, const Map &relation, const Set &instances) {
  return side == Side::Output ? restricted(relation, instances)
                              : take(isl_map_intersect_range, relation, instances);
}

static Map without(Side side, const Map &relation, const Set &instances) {
  return take(side == Side::Output ? isl_map_subtract_domain : isl_map_subtract_range, relation,
              instances);
}

/// The pairs of instances that two functions take to the same value.
static Map agreeing(const Map &after, const Map &before) {
  return composed(after, reversed(before));
}

bool Matcher::fail(const Site &after, const Site &before, const Map &relation) {
  if (isRuledOut(relation))
    return true;
  if (!mismatch)
    mismatch = {after, before, relation};
  return false;
}

bool Matcher::attempt(llvm::function_ref<bool()> step) {
  State saved = state;
  if (step())
    return true;
  state = std::move(saved);
  shown.clear();
  return false;
}

bool Matcher::refines(const Site &after, const Site &before, const Map &relation) {
  mismatch.reset();
  const Map possible = take(isl_map_intersect_params, relation, parameters.facts());
  return isEmpty(possible) || attempt([&] { return match(after, before, possible); });
}

bool Matcher::visit(const Site &after, const Site &before, Map relation) {
  const auto isLeaf = [](const Site &site) {
    return !site.expr || (site.expr->arity() == 0 && !site.is(Expr::Kind::Read));
  };
  if (!after.expr || !before.expr || (isLeaf(after) && isLeaf(before)))
    return match(after, before, relation);
  const Key key{after.expr, after.scope, before.expr, before.scope};
  if (auto *known = state.matches.find(key); known == state.matches.end()) {
    relation = coalesced(relation);
    state.matches[key] = {after, before, relation};
  } else if (keep(isl_map_is_subset, relation, known->second.relation)) {
    return true;
  } else {
    for (const Key &later : llvm::make_range(llvm::find(path, key), path.end()))
      state.matches[later].isRecurrent = true;
    Map &all = known->second.relation;
    if (known->second.isRecurrent) {
      const Map hull = take(isl_map_from_basic_map, take(isl_map_affine_hull, all | relation));
      const Map widened = restricted(take(isl_map_intersect_params, hull, parameters.facts()),
                                     output.domainOf(*after.scope));
      all = coalesced(take(isl_map_intersect_range, widened, input.domainOf(*before.scope)));
      if (!keep(isl_map_is_subset, relation, all))
        all = all | relation;
      relation = all;
    } else {
      all = coalesced(all | relation);
    }
  }
  path.push_back(key);
  const bool holds = match(after, before, relation);
  path.pop_back();
  return holds;
}

bool Matcher::followReads(const Site &after, const Site &before, const Map &relation) {
  using Step = std::pair<Site, Map>;
  const auto stepsOf = [&](Side side, const Site &site) -> std::optional<std::vector<Step>> {
    PolyhedralModel &model = modelOf(side);
    if (!site.is(Expr::Kind::Read) || !model.cellsOf(*site.expr->access))
      return std::vector<Step>{{site, Map()}};
    const Scope &own = *site.expr->scope;
    if (!site.scope->isWithin(own) &&
        !isRuledOut(without(side, relation, atDepth(model.domainOf(own), site.scope->depth))))
      return std::nullopt;
    std::vector<Step> steps;
    for (const Source &origin : model.originsOf(*site.expr->access))
      steps.emplace_back(Site::of(origin), atDepth(origin.map, site.scope->depth));
    return steps;
  };
  const auto ofOutput = stepsOf(Side::Output, after);
  const auto ofInput = stepsOf(Side::Input, before);
  if (!ofOutput || !ofInput)
    return fail(after, before, relation);
  for (const auto &[left, leftMap] : *ofOutput) {
    const Map half = leftMap ? take(isl_map_apply_domain, relation, leftMap) : relation;
    if (isEmpty(half))
      continue;
    for (const auto &[right, rightMap] : *ofInput)
      if (const Map whole = rightMap ? composed(half, rightMap) : half;
          !isEmpty(whole) && !visit(left, right, whole))
        return false;
  }
  return true;
}

std::optional<bool> Matcher::split(Side side, const Site &after, const Site &before,
                                   const Map &relation) {
  const Site &site = side == Side::Input ? before : after;
  const bool selects = site.is(Expr::Kind::Select);
  if (!selects && !site.is(Expr::Kind::PoisonIf))
    return std::nullopt;
  PolyhedralModel &model = modelOf(side);
  const std::optional<Condition> condition =
      model.conditionOf(site.expr->operand(selects ? 0 : 1), site.scope->depth);
  if (!condition)
    return std::nullopt;
  const auto matchPart = [&](const Expr &value, const Map &part) {
    const Site own = site.with(value);
    return isEmpty(part) ||
           (side == Side::Input ? match(after, own, part) : match(own, before, part));
  };
  Map rest = relation;
  if (const Set poison = selects ? condition->poison : condition->holdsOrIsPoison();
      poison && !keep(isl_set_plain_is_empty, poison))
    if (const Map spoiled = restrictedOn(side, relation, poison); !isRuledOut(spoiled)) {
      const Expr &value = model.nest.exprs.emplace_back(Expr{.kind = Expr::Kind::Poison,
                                                             .type = site.expr->type,
                                                             .scope = &model.nest.scopes.front()});
      if (!matchPart(value, spoiled))
        return false;
      rest = coalesced(without(side, relation, poison));
    }
  if (!selects)
    return matchPart(site.expr->operand(0), rest);
  const Map taken = restrictedOn(side, rest, condition->holds);
  if (isEmpty(taken))
    return matchPart(site.expr->operand(2), rest);
  const Map untaken = without(side, rest, condition->holds);
  if (isEmpty(untaken))
    return matchPart(site.expr->operand(1), rest);
  return matchPart(site.expr->operand(1), coalesced(taken)) &&
         matchPart(site.expr->operand(2), coalesced(untaken));
}

static bool readsMemory(const Expr &expr, unsigned depth = 12) {
  return expr.kind == Expr::Kind::Read || expr.kind == Expr::Kind::Load ||
         (depth != 0 && llvm::any_of(llvm::seq(expr.arity()), [&](unsigned each) {
            return readsMemory(expr.operand(each), depth - 1);
          }));
}

std::optional<bool> Matcher::matchNumbers(const Site &after, const Site &before,
                                          const Map &relation) {
  if (!isNarrowInteger(after.expr->type) || readsMemory(*after.expr) || readsMemory(*before.expr))
    return std::nullopt;
  const std::optional<Number> left = output.numberOf(*after.expr, after.scope->depth);
  const std::optional<Number> right =
      left ? input.numberOf(*before.expr, before.scope->depth) : std::nullopt;
  if (!right)
    return std::nullopt;
  Map wrong = relation - agreeing(take(isl_map_from_pw_aff, left->value),
                                  take(isl_map_from_pw_aff, right->value));
  if (left->poison)
    wrong = wrong | restricted(relation, left->poison);
  if (right->poison)
    wrong = without(Side::Input, wrong, right->poison);
  return fail(after, before, wrong);
}

bool Matcher::matchContents(const Site &after, const Site &before, const Map &relation) {
  if (after.expr || before.expr || !startAlike(*after.access->array, *before.access->array))
    return fail(after, before, relation);
  return fail(after, before, relation - take(isl_map_identity, keep(isl_map_get_space, relation)));
}

bool Matcher::matchAddresses(const Site &after, const Site &before, const Map &relation) {
  const Access &left = *after.expr->access;
  const Access &right = *before.expr->access;
  const auto isUnchanged = [&](PolyhedralModel &model, const Access &access) {
    return !after.is(Expr::Kind::Read) || model.storesOf(*access.array).empty();
  };
  if (!startAlike(*left.array, *right.array) || !isUnchanged(output, left) ||
      !isUnchanged(input, right))
    return fail(after, before, relation);
  const std::optional<Cells> &own = output.cellsOf(left);
  const std::optional<Cells> &other = input.cellsOf(right);
  if (!own || !other || own->outside || other->outside)
    return match(after.with(left.position->resolved()), before.with(right.position->resolved()),
                 relation);
  return fail(after, before,
              relation - agreeing(atDepth(own->map, after.scope->depth),
                                  atDepth(other->map, before.scope->depth)));
}

bool Matcher::matchOperands(const Site &after, const Site &before, const Map &relation,
                            bool swaps) {
  return llvm::all_of(llvm::seq(after.expr->arity()), [&](unsigned each) {
    return match(after.operand(each), before.operand(swaps && each < 2 ? 1 - each : each),
                 relation);
  });
}

void Matcher::noteChoice(const Expr *followed, const Site &before, const Map &relation) {
  const unsigned outer = followed ? followed->scope->depth : 0;
  const unsigned own = before.expr->scope->depth;
  const Map from = take(isl_map_project_out, relation, isl_dim_in, outer,
                        keep(isl_map_dim, relation, isl_dim_in) - outer);
  state.choices.push_back(
      {followed, before.expr,
       take(isl_map_project_out, from, isl_dim_out, own, before.scope->depth - own)});
}

bool Matcher::matchCones(const Site &after, const Site &before, const Map &relation) {
  if (!cones->hasTime() || after.type() != before.type())
    return false;
  const std::optional<Cone> left = Cone::of(after, take(isl_map_domain, relation), output);
  const std::optional<Cone> right = Cone::of(before, take(isl_map_range, relation), input);
  if (!left || !right || (left->nodes.back().isLeaf && right->nodes.back().isLeaf))
    return false;
  state.hasSeenPoison |= llvm::any_of(right->nodes, [](const Cone::Node &node) {
    return node.site.is(Expr::Kind::Poison) || node.site.is(Expr::Kind::PoisonIf);
  });
  return cones->refines(*left, *right, [&](const Cone::Node &own, const Cone::Node &other) {
    const Map leaves = composed(take(isl_map_apply_domain, relation, own.map), other.map);
    return attempt([&] { return visit(own.site, other.site, leaves); });
  });
}

bool Matcher::matchNodes(const Site &after, const Site &before, const Map &relation) {
  const Expr &left = *after.expr;
  const Expr &right = *before.expr;
  if (left.kind != right.kind || left.type != right.type)
    return fail(after, before, relation);
  switch (left.kind) {
  case Expr::Kind::Constant:
    return left.bits == right.bits || fail(after, before, relation);
  case Expr::Kind::Parameter:
    return (left.number == right.number && left.part == right.part) ||
           fail(after, before, relation);
  case Expr::Kind::Apply:
    if (left.op != right.op)
      return fail(after, before, relation);
    if (!commutes(left.op.primitive) && left.op.primitive != core::Primitive::FMulAdd)
      return matchOperands(after, before, relation, false);
    return attempt([&] { return matchOperands(after, before, relation, false); }) ||
           matchOperands(after, before, relation, true);
  case Expr::Kind::Choose:
  case Expr::Kind::Approximate:
    noteChoice(&left, before, relation);
    [[fallthrough]];
  case Expr::Kind::Reinterpret:
    if (left.number != right.number || left.operand(0).type != right.operand(0).type)
      return fail(after, before, relation);
    return matchOperands(after, before, relation, false);
  case Expr::Kind::Select:
  case Expr::Kind::PoisonIf:
  case Expr::Kind::IsPoison:
    return matchOperands(after, before, relation, false);
  case Expr::Kind::Read:
  case Expr::Kind::Load:
  case Expr::Kind::Stored:
    return matchAddresses(after, before, relation) && matchOperands(after, before, relation, false);
  default:
    return fail(after, before, relation);
  }
}

bool Matcher::match(const Site &after, const Site &before, const Map &relation) {
  // Each level takes native stack.
  constexpr unsigned deepestNesting = 1500;
  const llvm::SaveAndRestore deeper(nesting, nesting + 1);
  const bool hadMismatch = mismatch.has_value();
  if (parameters.hasFailed() || nesting > deepestNesting)
    return false;
  const auto byShape = [&] { return matchSites(after, before, relation); };
  const bool mayUseCones = cones && !after.is(Expr::Kind::Read) && !before.is(Expr::Kind::Read);
  if (mayUseCones ? !attempt(byShape) && !matchCones(after, before, relation) : !byShape())
    return false;
  if (!hadMismatch)
    mismatch.reset();
  return true;
}

bool Matcher::matchSites(const Site &after, const Site &before, const Map &relation) {
  if (before.is(Expr::Kind::Poison))
    return state.hasSeenPoison = true;
  for (const Side side : bothSides)
    if (const std::optional<bool> holds = split(side, after, before, relation))
      return *holds;
  const auto isAffineRead = [](PolyhedralModel &model, const Site &site) {
    return site.is(Expr::Kind::Read) && model.cellsOf(*site.expr->access);
  };
  if (isAffineRead(output, after) || isAffineRead(input, before))
    return followReads(after, before, relation);

  const std::tuple key{after.expr, before.expr, relation.get()};
  if (after.expr && before.expr && shown.contains(key))
    return true;
  const auto matchAsTheyAre = [&] {
    if (!after.expr || !before.expr)
      return matchContents(after, before, relation);
    if (after.is(Expr::Kind::Parameter) && before.is(Expr::Kind::Parameter) &&
        after.expr->number == before.expr->number && after.expr->part == before.expr->part)
      return true;
    const std::optional<bool> areEqual = matchNumbers(after, before, relation);
    return areEqual ? *areEqual : matchNodes(after, before, relation);
  };
  bool holds = false;
  if (before.is(Expr::Kind::PoisonIf) || before.is(Expr::Kind::Choose) ||
      before.is(Expr::Kind::Approximate)) {
    // The input need not use its freedom.
    holds = after.is(before.expr->kind) && attempt(matchAsTheyAre);
    if (!holds && !before.is(Expr::Kind::PoisonIf))
      noteChoice(nullptr, before, relation);
    holds = holds || match(after, before.operand(0), relation);
  } else if (before.is(Expr::Kind::Apply) &&
             (after.is(Expr::Kind::Poison) || after.is(Expr::Kind::Arbitrary))) {
    holds = llvm::any_of(llvm::seq(before.expr->arity()), [&](unsigned each) {
      return attempt([&] { return match(after, before.operand(each), relation); });
    });
  } else {
    holds = matchAsTheyAre();
  }
  if (holds)
    shown.emplace(key, relation);
  return holds;
}

bool Matcher::followsChoices() {
  for (const auto [number, first] : llvm::enumerate(state.choices))
    for (const Choice &second : llvm::drop_begin(state.choices, number)) {
      // An approximation is the same function wherever it is followed.
      const bool agree = first.before->kind == Expr::Kind::Approximate
                             ? !first.after == !second.after
                             : !first.after && !second.after;
      if (first.before != second.before || agree)
        continue;
      Map rivals = agreeing(first.relation, second.relation);
      if (first.after == second.after)
        rivals = rivals - take(isl_map_identity, keep(isl_map_get_space, rivals));
      if (!isRuledOut(rivals))
        return false;
    }
  return true;
}

} // namespace assay::polyhedral
