// Exact dataflow analysis: for each instance of a read, the last store to its element.

#include "verify/polyhedral/Model.h"

#include "llvm/ADT/ScopeExit.h"

#include <isl/flow.h>

namespace assay::polyhedral {
namespace {

/// A store, or the part of it that may touch anything.
struct Writer {
  const Access *access;
  const Expr *value;
};

/// For isl: twice the number of common loops, plus 1 if the first access comes first in their body.
int orderOfAccesses(void *first, void *second) {
  const Access &lhs = *static_cast<Writer *>(first)->access;
  const Access &rhs = *static_cast<Writer *>(second)->access;
  const Scope *common = lhs.scope;
  while (!rhs.scope->isWithin(*common))
    common = common->parent;
  return static_cast<int>(2 * common->depth) + (lhs.order < rhs.order);
}

isl_stat addSource(isl_map *dependence, int, void *writer, void *sources) {
  const auto &[access, value] = *static_cast<Writer *>(writer);
  if (const Map map = coalesced(reversed(Map(dependence))); !isEmpty(map))
    static_cast<std::vector<Source> *>(sources)->push_back({value, access, map});
  return isl_stat_ok;
}

} // namespace

llvm::ArrayRef<const Access *> PolyhedralModel::storesOf(const Array &array) {
  if (!liveStores.contains(&array)) {
    std::vector<const Access *> live;
    for (const Access *store : array.stores)
      if (!isEmpty(take(isl_set_intersect_params, domainOf(*store->scope), parameters.facts())))
        live.push_back(store);
    liveStores[&array] = std::move(live);
  }
  return liveStores[&array];
}

/// A masked write to a tensor stores what is already there in its other lanes, wherever those lie.
Set PolyhedralModel::whereChanging(const Access &store, const Set &instances) {
  const Expr &value = store.value->resolved();
  if (value.kind != Expr::Kind::Select)
    return instances;
  const Expr *kept = &value.operand(2);
  // No element of a spoiled tensor matters.
  if (kept->kind == Expr::Kind::PoisonIf && kept->operand(1).kind == Expr::Kind::Read &&
      kept->operand(1).access->array == store.array->spoiled)
    kept = &kept->operand(0);
  const Access *old = kept->kind == Expr::Kind::Read ? kept->access : nullptr;
  const auto isBetween = [&](const Access *other) {
    return old->order < other->order && other->order < store.order;
  };
  if (!old || old->array != store.array || old->position != store.position ||
      old->scope != store.scope || llvm::any_of(store.array->stores, isBetween))
    return instances;
  const std::optional<Condition> changes = conditionOf(value.operand(0), store.scope->depth);
  return changes ? instances & changes->holdsOrIsPoison() : instances;
}

std::vector<Source> PolyhedralModel::computeSources(const Access &read) {
  const Array &array = *read.array;
  const Expr *arbitrary = &nest.exprs.emplace_back(
      Expr{.kind = Expr::Kind::Arbitrary, .type = array.element, .scope = &nest.scopes.front()});
  const auto anything = [&](const Set &instances) {
    return Source{arbitrary, &read, take(isl_set_identity, instances)};
  };
  const std::optional<Cells> &own = cellsOf(read);
  if (!own)
    return {anything(domainOf(*read.scope))};

  std::deque<Writer> writers{{&read, nullptr}};
  std::vector<Map> written;
  const bool isInLoop = read.scope->depth > array.birth->depth;
  for (const Access *store : array.stores) {
    const Set domain = store->order < read.order || isInLoop ? domainOf(*store->scope) : Set();
    if (!domain || isEmpty(take(isl_set_intersect_params, domain, parameters.facts())))
      continue;
    const std::optional<Cells> &cells = cellsOf(*store);
    if (!storedValues.contains(store)) {
      const Expr *predicate = predicateOf(*store->scope, array.birth);
      const Expr *value = predicate
                              ? select(*store->scope, predicate, store->value, store->overwritten)
                              : store->value;
      storedValues[store] = value;
    }
    if (cells) {
      writers.push_back({store, storedValues[store]});
      written.push_back(cells->map);
    }
    const Set stray = !cells           ? domain
                      : cells->outside ? whereChanging(*store, cells->outside)
                                       : Set();
    if (stray && !parameters.isRuledOut(stray)) {
      Access whole = *store;
      whole.position = nullptr;
      writers.push_back({store, arbitrary});
      written.push_back(restricted(computeCells(whole)->map, stray));
    }
  }

  const Map sink = take(isl_map_intersect_params, own->map, parameters.facts());
  std::vector<Source> found;
  Map unwritten = sink;
  if (!written.empty()) {
    isl_access_info *info = isl_access_info_alloc(sink.copy(), &writers.front(), orderOfAccesses,
                                                  static_cast<int>(written.size()));
    for (const auto [number, map] : llvm::enumerate(written))
      info = isl_access_info_add_source(info, map.copy(), /*must=*/1, &writers[number + 1]);
    const std::unique_ptr<isl_flow, decltype(&isl_flow_free)> flow(
        isl_access_info_compute_flow(info), isl_flow_free);
    if (!flow)
      return {anything(domainOf(*read.scope))};
    isl_flow_foreach(flow.get(), addSource, &found);
    unwritten = coalesced(Map(isl_flow_get_no_source(flow.get(), /*must=*/1)));
  }
  if (!isEmpty(unwritten))
    found.push_back(
        array.argument || array.table
            ? Source{nullptr, &read,
                     take(isl_map_project_out, unwritten, isl_dim_out, 0U, array.birth->depth)}
            : anything(take(isl_map_domain, unwritten)));
  if (own->outside)
    found.push_back(anything(own->outside));
  return found;
}

llvm::ArrayRef<Source> PolyhedralModel::sourcesOf(const Access &read) {
  if (!sources.contains(&read)) {
    std::vector<Source> found = computeSources(read);
    sources[&read] = std::move(found);
  }
  return sources[&read];
}

llvm::ArrayRef<Source> PolyhedralModel::originsOf(const Access &read) {
  if (const auto known = origins.find(&read); known != origins.end())
    return known->second;
  open.insert(&read);
  const llvm::scope_exit close([&] { open.erase(&read); });
  std::vector<Source> found;
  const auto add = [&](Source source) {
    const auto same = llvm::find_if(found, [&](const Source &other) {
      return other.value == source.value && other.access == source.access;
    });
    if (same == found.end())
      found.push_back(std::move(source));
    else
      same->map = coalesced(same->map | source.map);
  };
  for (const Source &source : sourcesOf(read)) {
    const Expr *value = source.value ? &source.value->resolved() : nullptr;
    const Scope &scope = *source.access->scope;
    while (value && value->kind == Expr::Kind::PoisonIf) {
      const std::optional<Condition> spoils = conditionOf(value->operand(1), scope.depth);
      if (!spoils || !parameters.isRuledOut(spoils->holdsOrIsPoison() & domainOf(scope)))
        break;
      value = &value->operand(0);
    }
    if (!value || value->kind != Expr::Kind::Read || open.contains(value->access) ||
        !cellsOf(*value->access)) {
      add({value, source.access, source.map});
      continue;
    }
    for (const Source &origin : originsOf(*value->access))
      if (const Map map = composed(source.map, atDepth(origin.map, scope.depth)); !isEmpty(map))
        add({origin.value, origin.access, coalesced(map)});
  }
  return origins[&read] = std::move(found);
}

} // namespace assay::polyhedral
