#include "verify/polyhedral/Cones.h"

namespace assay::polyhedral {

using smt::Term;

bool Cone::isLeaf(const Site &site) {
  if (!site.expr)
    return true;
  const unsigned depth = site.scope->depth;
  switch (site.expr->kind) {
  case Expr::Kind::Constant:
  case Expr::Kind::Poison:
  case Expr::Kind::Reinterpret:
    return false;
  case Expr::Kind::Select:
    return model->conditionOf(site.expr->operand(0), depth).has_value();
  case Expr::Kind::PoisonIf:
    return model->conditionOf(site.expr->operand(1), depth).has_value();
  case Expr::Kind::Apply:
    return site.expr->scope->depth != 0 && model->numberOf(*site.expr, depth).has_value();
  default:
    return true;
  }
}

bool Cone::stepBack(Site &site, Map &map) {
  const unsigned depth = site.scope->depth;
  if (site.is(Expr::Kind::PoisonIf)) {
    const std::optional<Condition> spoils = model->conditionOf(site.expr->operand(1), depth);
    if (!spoils ||
        !model->parameters.isRuledOut(spoils->holdsOrIsPoison() & take(isl_map_range, map)))
      return false;
    site = site.operand(0);
    return true;
  }
  constexpr unsigned mostFollowedReads = 32;
  if (!site.is(Expr::Kind::Read) || !model->cellsOf(*site.expr->access) ||
      !site.scope->isWithin(*site.expr->scope) || ++followedReads > mostFollowedReads)
    return false;
  llvm::SmallVector<std::pair<Site, Map>, 1> steps;
  for (const Source &origin : model->originsOf(*site.expr->access))
    if (const Map part = composed(map, atDepth(origin.map, depth));
        !model->parameters.isRuledOut(take(isl_map_wrap, part)))
      steps.emplace_back(Site::of(origin), part);
  // An element of the store that the site belongs to is a step of a recurrence.
  if (steps.size() != 1 || (steps.front().first.expr && steps.front().first.access == site.access))
    return false;
  std::tie(site, map) = steps.front();
  return true;
}

std::optional<unsigned> Cone::add(Site site, Map map) {
  constexpr unsigned mostVisits = 200;
  if (++visits > mostVisits)
    return std::nullopt;
  while (stepBack(site, map)) {
  }
  const auto isSame = [&](const Node &other) {
    if (other.site.expr != site.expr || site.is(Expr::Kind::Arbitrary) ||
        (!site.expr && !startAlike(*other.site.access->array, *site.access->array)))
      return false;
    return (site.expr && site.expr->scope->depth == 0) || keep(isl_map_is_equal, other.map, map);
  };
  if (const auto same = llvm::find_if(nodes, isSame); same != nodes.end())
    return same - nodes.begin();
  Node node{site, map, isLeaf(site)};
  for (const unsigned each : llvm::seq(node.isLeaf ? 0 : site.expr->arity())) {
    const std::optional<unsigned> operand = add(site.operand(each), map);
    if (!operand)
      return std::nullopt;
    node.operands.push_back(*operand);
  }
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

std::optional<Cone> Cone::of(const Site &root, const Set &instances, PolyhedralModel &model) {
  constexpr int mostLeaves = 12;
  Cone cone(model);
  if (!cone.add(root, take(isl_set_identity, instances)) ||
      llvm::count_if(cone.nodes, std::mem_fn(&Node::isLeaf)) > mostLeaves)
    return std::nullopt;
  return cone;
}

ConeSolver::Value ConeSolver::encode(const Expr &expr, llvm::ArrayRef<Value> operands, Side side) {
  const auto at = [&](size_t each) { return operands[std::min(each, operands.size() - 1)]; };
  switch (expr.kind) {
  case Expr::Kind::Constant:
    return {terms.constant(expr.bits), Term::False};
  case Expr::Kind::Poison:
    return {terms.number(expr.type.width(), 0), Term::True};
  case Expr::Kind::Reinterpret:
    return at(0);
  case Expr::Kind::PoisonIf:
    return {at(0).bits, terms.either(at(0).poison, terms.either(at(1).poison, at(1).bits))};
  case Expr::Kind::Select:
    return {terms.ite(at(0).bits, at(1).bits, at(2).bits),
            terms.either(at(0).poison, terms.ite(at(0).bits, at(1).poison, at(2).poison))};
  default:
    Term bits = expr.arity() == 3 ? terms.multiplyAdd(expr.type, at(0).bits, at(1).bits, at(2).bits)
                                  : terms.apply(expr.op, at(0).bits, at(1).bits);
    // The output may give any NaN, and the input gives the plainest.
    if (side == Side::Output && choosesNaN(expr.op.primitive))
      bits = terms.withNaN(expr.type, bits, terms.variable(expr.type.width()));
    return {bits, terms.either(at(0).poison, terms.either(at(1).poison, at(2).poison))};
  }
}

std::vector<ConeSolver::Value> ConeSolver::encode(const Cone &cone, Side side) {
  std::vector<Value> values;
  for (const Cone::Node &node : cone.nodes) {
    const auto operands =
        llvm::map_to_vector(node.operands, [&](unsigned each) { return values[each]; });
    values.push_back(node.isLeaf
                         ? Value{terms.variable(node.site.type().width()), terms.variable(1)}
                         : encode(*node.site.expr, operands, side));
  }
  return values;
}

Term ConeSolver::refinement(Value after, Value before, Term areEqual) {
  return terms.either(before.poison, terms.both(terms.negate(after.poison), areEqual));
}

bool ConeSolver::refines(const Cone &after, const Cone &before, LeafTest leafRefines) {
  const std::vector<Value> inputs = encode(before, Side::Input);
  const std::vector<Value> outputs = encode(after, Side::Output);
  // A leaf that is replaced by its partner lets the unchanged ops cancel. That loses no case: the
  // bits of poison are open, so an input leaf that is poison may as well have those of the output.
  smt::Substitution partners(terms, smt::Substitution::Others::Stay);
  llvm::SmallDenseSet<Term> paired;
  Term premises = Term::True;
  for (const auto [left, own] : llvm::zip_equal(after.nodes, outputs))
    for (const auto [right, other] : llvm::zip_equal(before.nodes, inputs)) {
      if (!left.isLeaf || !right.isLeaf || left.site.type() != right.site.type() ||
          !leafRefines(left, right))
        continue;
      if (!paired.contains(own.bits) && !paired.contains(other.bits)) {
        paired.insert_range(std::array{own.bits, other.bits});
        partners.set(own.bits, other.bits);
      }
      premises = terms.both(premises, refinement(own, other, terms.equal(own.bits, other.bits)));
    }
  const Site &root = before.nodes.back().site;
  const Value result = outputs.back();
  const Value expected = inputs.back();
  const Term areEqual = root.is(Expr::Kind::Apply) && choosesNaN(root.expr->op.primitive)
                            ? terms.equalModuloNaN(root.type(), result.bits, expected.bits)
                            : terms.equal(result.bits, expected.bits);
  constexpr int shareOfOneQuery = 4;
  return solver.refutes(
      partners(terms.both(premises, terms.negate(refinement(result, expected, areEqual)))),
      firstOfParts(shareOfOneQuery, deadline));
}

} // namespace assay::polyhedral
