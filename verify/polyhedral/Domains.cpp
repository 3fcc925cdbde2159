// The instances of scopes. A loop's dimension is its counter if that rises by 1, and otherwise the
// number of the iteration. Either way no domain has a stride.

#include "verify/polyhedral/Model.h"

namespace assay::polyhedral {

const Expr *PolyhedralModel::select(const Scope &scope, const Expr *condition, const Expr *ifTrue,
                                    const Expr *ifFalse) {
  return &nest.exprs.emplace_back(Expr{.kind = Expr::Kind::Select,
                                       .type = ifTrue->type,
                                       .scope = &scope,
                                       .operands = {condition, ifTrue, ifFalse}});
}

Affine PolyhedralModel::firstOf(const Loop &loop) {
  const unsigned depth = loop.head->depth;
  if (loop.counter && loop.counter->bits.isOne())
    if (const std::optional<Number> initial = numberOf(loop.counter->operand(0), depth))
      return initial->value;
  return parameters.constant(0, depth);
}

Set PolyhedralModel::iterationsOf(const Loop &loop, const Set &outer) {
  const unsigned depth = loop.head->depth;
  return atDepth(outer, depth) & coalesced(firstOf(loop) <= parameters.dimension(depth - 1, depth));
}

Affine PolyhedralModel::lastOf(const Loop &loop) {
  if (const auto known = lasts.find(&loop); known != lasts.end())
    return known->second;
  const unsigned depth = loop.head->depth;
  const std::optional<Condition> continues = conditionOf(loop.continues->resolved(), depth);
  if (!continues) {
    giveUp("a loop whose bound is not affine");
    return parameters.constant(0, depth - 1);
  }
  const Set &outer = contextOf(*loop.head->parent);
  const Map stops =
      take(isl_map_move_dims, take(isl_map_from_range, contextOf(*loop.head) - continues->holds),
           isl_dim_in, 0U, isl_dim_out, 0U, depth - 1);
  const Affine last = take(isl_pw_aff_coalesce, keep(isl_pw_multi_aff_get_pw_aff,
                                                     take(isl_map_lexmin_pw_multi_aff, stops), 0));
  if (!loop.counter)
    endless.emplace_back(&loop, outer - take(isl_pw_aff_domain, last));
  return lasts[&loop] = last;
}

Map PolyhedralModel::exitOf(const Loop &loop) {
  const Map same = take(isl_set_identity, parameters.universe(loop.head->depth - 1));
  return take(isl_map_flat_range_product, same, take(isl_map_from_pw_aff, lastOf(loop)));
}

std::optional<Set> PolyhedralModel::holdsIn(const Scope &scope) {
  const std::optional<Condition> condition = conditionOf(scope.condition->resolved(), scope.depth);
  if (!condition && scope.loop && scope.loop->body == &scope)
    giveUp("a loop whose bound is not affine");
  return condition ? std::optional(condition->holds) : std::nullopt;
}

static Set narrowed(const Set &set, const std::optional<Set> &condition) {
  if (!condition)
    return set;
  const Set result = set & *condition;
  return keep(isl_set_n_basic_set, result) > 1 ? coalesced(result) : result;
}

const Set &PolyhedralModel::contextOf(const Scope &scope) {
  if (const auto known = contexts.find(&scope); known != contexts.end())
    return known->second;
  if (!scope.parent)
    return contexts[&scope] = parameters.universe(0);
  const Set &outer = contextOf(*scope.parent);
  Set context =
      scope.condition ? narrowed(outer, holdsIn(scope)) : iterationsOf(*scope.loop, outer);
  return contexts[&scope] = std::move(context);
}

const Set &PolyhedralModel::domainOf(const Scope &scope) {
  if (const auto known = domains.find(&scope); known != domains.end())
    return known->second;
  if (!scope.parent)
    return contextOf(scope);
  const Loop *loop = scope.loop;
  Set domain;
  if (!scope.condition)
    domain = coalesced(iterationsOf(*loop, domainOf(*scope.parent)) &
                       (parameters.dimension(scope.depth - 1, scope.depth) <=
                        atDepth(lastOf(*loop), scope.depth)));
  else if (loop && loop->body == &scope)
    domain = narrowed(iterationsOf(*loop, domainOf(*loop->head->parent)), holdsIn(scope));
  else
    domain = narrowed(domainOf(*scope.parent), holdsIn(scope));
  return domains[&scope] = std::move(domain);
}

const Expr *PolyhedralModel::predicateOf(const Scope &scope, const Scope *outer) {
  const Expr *predicate = nullptr;
  for (const Scope *each = &scope; each && each != outer; each = each->parent) {
    if (!each->condition || holdsIn(*each))
      continue;
    const Expr *never = &nest.exprs.emplace_back(Expr{.kind = Expr::Kind::Constant,
                                                      .type = core::ScalarType::boolean(),
                                                      .scope = &nest.scopes.front(),
                                                      .bits = llvm::APInt::getZero(1)});
    predicate = predicate ? select(scope, each->condition, predicate, never) : each->condition;
  }
  return predicate;
}

Set PolyhedralModel::withinRange(const Expr &induction) {
  const unsigned depth = induction.scope->depth;
  const Range range = ranges.of(induction, *induction.scope);
  const std::optional<Number> number = numberOf(induction, depth);
  if (!number)
    return parameters.nothing(depth);
  return (parameters.constant(range.low, depth) <= number->value) &
         (number->value <= parameters.constant(range.high, depth));
}

Set PolyhedralModel::beforeWrapping(const Scope &scope) {
  Set result = domainOf(scope);
  // The list grows meanwhile.
  for (size_t next = 0; next < ranges.assumed.size();)
    if (const Expr *induction = ranges.assumed[next++]; scope.isWithin(*induction->scope))
      result = result & atDepth(withinRange(*induction), scope.depth);
  return result;
}

void PolyhedralModel::checkLoops(size_t guard) {
  for (size_t next = 0; next < ranges.assumed.size();) {
    const Expr &induction = *ranges.assumed[next++];
    if (induction.loop->guardsToEnd > guard || !checkedInductions.insert(&induction).second)
      continue;
    if (!parameters.isRuledOut(domainOf(*induction.scope) - withinRange(induction)))
      giveUp("an induction variable that may overflow");
  }
  std::erase_if(endless, [&](const std::pair<const Loop *, Set> &entry) {
    if (entry.first->guardsToEnd > guard)
      return false;
    if (!parameters.isRuledOut(entry.second))
      giveUp("a loop that may not end");
    return true;
  });
}

} // namespace assay::polyhedral
