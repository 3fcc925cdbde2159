#include "passes/globals/GlobalTable.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;

namespace assay::globals {

void Timeline::spread(FunctionIndex root, Time TimeRange::*end, Time time,
                      std::vector<bool> &visited) {
  llvm::SmallVector<FunctionIndex> worklist{root};
  while (!worklist.empty()) {
    const FunctionIndex index = worklist.pop_back_val();
    if (visited[index])
      continue;
    visited[index] = true;
    functions[index].timeRange.*end = time;
    worklist.append(functions[index].named);
  }
}

void Timeline::solve() {
  llvm::sort(roots);
  std::vector<bool> visited(functions.size());
  for (const auto &[time, function] : roots)
    spread(function, &TimeRange::earliest, time, visited);

  visited.assign(functions.size(), false);
  for (const FunctionIndex function : callableLater)
    spread(function, &TimeRange::latest, afterStartUp, visited);
  for (const auto &[time, function] : llvm::reverse(roots))
    spread(function, &TimeRange::latest, time, visited);
}

/// Fills the table in one walk.
class GlobalTable::Scanner {
public:
  explicit Scanner(GlobalTable &table) : table(table) {}

  void scan(ModuleOp root);

private:
  /// Where the walk is.
  struct Place {
    ModuleOp module;
    /// Null outside functions and initializers, and in regions that are not understood.
    Operation *callable = nullptr;
    std::optional<Timeline::FunctionIndex> function = std::nullopt;
    /// When the code runs, if it is outside any function.
    Time time = beforeStartUp;
    bool isUnconditional = false;
    /// The code is in a region that may run after its op has finished.
    bool isDeferred = false;
  };

  void scanMember(Operation *member);
  void scanOp(Operation *op, const Place &place);
  void noteFunction(Operation *user, Timeline::FunctionIndex function, SymbolReferences::Kind kind,
                    const Place &place);
  void noteGlobal(Operation *user, Global &global, const Place &place);

  GlobalTable &table;
  llvm::DenseMap<Operation *, Global *> globalsByOp;
  /// An access that waits until the timeline can say when it runs.
  struct Pending {
    Operation *op;
    Global *global;
    Role role;
    Place place;
  };
  std::vector<Pending> pending;
  llvm::DenseMap<Value, Global *> handles;
  Time clock = beforeStartUp;
};

static bool isVisible(Operation *symbol) {
  return SymbolTable::getSymbolVisibility(symbol) != SymbolTable::Visibility::Private;
}

void GlobalTable::Scanner::scan(ModuleOp root) {
  for (Operation *member : table.references.members()) {
    if (const GlobalKind *kind = GlobalKind::of(member))
      table.allGlobals.push_back(
          {member, kind, isVisible(member) || kind->isSharedStorage(member) || isExported(member)});
    else if (isa<FunctionOpInterface>(member))
      table.functions.try_emplace(member, table.functions.size());
  }
  globalsByOp.reserve(table.allGlobals.size());
  for (Global &global : table.allGlobals)
    globalsByOp[global.op] = &global;
  table.timeline = Timeline(table.functions.size());

  scanMember(root);
  for (Operation *member : table.references.members())
    scanMember(member);
  table.timeline.solve();

  table.entries.reserve(pending.size());
  for (const auto &[op, global, role, place] : pending) {
    TimeRange timeRange = place.function ? table.timeline.timeRangeOf(*place.function)
                                         : TimeRange{place.time, place.time};
    if (place.isDeferred)
      timeRange.latest = afterStartUp;
    table.add(op, {global, role, place.isUnconditional, timeRange, place.callable});
  }
  // A user of a handle that has not become a load or a store does something else with it.
  for (const auto &[handle, global] : handles)
    for (Operation *user : handle.getUsers())
      global->escapes |= !table.find(user);
}

static bool leadsOnlyForwards(Region &region) {
  llvm::SmallPtrSet<Block *, 8> passed;
  return llvm::all_of(region, [&](Block &block) {
    passed.insert(&block);
    return llvm::none_of(block.getSuccessors(), [&](Block *next) { return passed.contains(next); });
  });
}

void GlobalTable::Scanner::scanMember(Operation *member) {
  Place place{isa<ModuleOp>(member) ? cast<ModuleOp>(member)
                                    : cast<ModuleOp>(member->getParentOp())};
  if (auto initializer = dyn_cast<util::InitializerOp>(member)) {
    place.callable = member;
    // Unless every edge leads forwards, the later blocks share the time of the first's terminator.
    const bool isInOrder = leadsOnlyForwards(initializer.getBody());
    for (Block &block : initializer.getBody()) {
      place.isUnconditional = block.isEntryBlock();
      for (Operation &op : block) {
        place.time = isInOrder || block.isEntryBlock() ? ++clock : clock;
        scanOp(&op, place);
      }
    }
    place.isUnconditional = false;
  } else if (const auto found = table.functions.find(member); found != table.functions.end()) {
    place.callable = member;
    place.function = found->second;
    if (isVisible(member) || isExported(member))
      table.timeline.markCallableLater(found->second);
  }
  scanOp(member, place);
}

void GlobalTable::Scanner::scanOp(Operation *op, const Place &place) {
  table.references.visit(op, place.module, [&](Operation *symbol, SymbolReferences::Kind kind) {
    if (const auto found = table.functions.find(symbol); found != table.functions.end())
      return noteFunction(op, found->second, kind, place);
    Global *global = globalsByOp.lookup(symbol);
    if (global && kind == SymbolReferences::Kind::Mention) {
      global->isMentioned = true;
      table.mentioners[op] = place.module;
    } else if (global && kind == SymbolReferences::Kind::Indirect) {
      global->escapes = true;
    } else if (global) {
      noteGlobal(op, *global, place);
    }
  });
  if (!handles.empty())
    for (const Value operand : op->getOperands())
      if (Global *global = handles.lookup(operand))
        noteGlobal(op, *global, place);

  const bool mayCall =
      isa<CallOpInterface>(op) || (kindOf(op) != OpKind::Checked && !isMemoryEffectFree(op));
  if (mayCall && !place.function)
    table.firstCallTime = std::min(table.firstCallTime, place.time);
  table.hasIndirectStore |= !isa<util::GlobalLoadIndirectOp>(op) && !isa<CallOpInterface>(op) &&
                            llvm::any_of(op->getOperandTypes(), llvm::IsaPred<util::PtrType>) &&
                            !isMemoryEffectFree(op);

  // The members of a module, and the body of an initializer, are walked by `scanMember`.
  if (op->getNumRegions() == 0 ||
      (isa<ModuleOp, util::InitializerOp>(op) && isa_and_present<ModuleOp>(op->getParentOp())) ||
      op == place.module)
    return;
  Place inner = place;
  inner.isUnconditional = false;
  if (op != place.callable) {
    inner.isDeferred |= !isControlFlow(op);
    if (!op->isRegistered() || op->hasTrait<OpTrait::SymbolTable>())
      inner.callable = nullptr;
  }
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      scanOp(&nested, inner);
}

void GlobalTable::Scanner::noteFunction(Operation *user, Timeline::FunctionIndex function,
                                        SymbolReferences::Kind kind, const Place &place) {
  if (place.function)
    table.timeline.addReference(*place.function, function);
  else
    table.timeline.addStartUpReference(place.time, function);
  const bool isCall = kind == SymbolReferences::Kind::Inherent && isa<CallOpInterface>(user);
  if (!isCall || !place.callable || place.isDeferred)
    table.timeline.markCallableLater(function);
}

void GlobalTable::Scanner::noteGlobal(Operation *user, Global &global, const Place &place) {
  const std::optional<Role> role = place.callable ? global.kind->roleOf(user) : std::nullopt;
  if (!role) {
    global.escapes = true;
    return;
  }
  pending.push_back({user, &global, *role, place});
  if (role == Role::Handle)
    handles[user->getResult(0)] = &global;
}

GlobalTable::GlobalTable(ModuleOp root)
    : references(root), rootIsNested(root->getParentOp() != nullptr) {
  Scanner(*this).scan(root);
}

const Access *GlobalTable::find(Operation *op) const {
  const auto found = entries.find(op);
  return found == entries.end() ? nullptr : &found->second.access;
}

TimeRange GlobalTable::timeRangeOfFunction(Operation *function) const {
  return timeline.timeRangeOf(functions.at(function));
}

void GlobalTable::add(Operation *op, const Access &access) {
  auto &users = access.global->users[static_cast<size_t>(access.role)];
  entries[op] = {access, static_cast<uint32_t>(users.size())};
  users.push_back(op);
}

void GlobalTable::move(Operation *op, Global &global) {
  Access access = *find(op);
  access.global = &global;
  removeAccess(op);
  add(op, access);
}

void GlobalTable::noteMoved(Operation *op) {
  if (const auto found = entries.find(op); found != entries.end()) {
    Access &access = found->second.access;
    access.isUnconditional =
        isa<util::InitializerOp>(op->getParentOp()) && op->getBlock()->isEntryBlock();
  }
}

void GlobalTable::forget(Operation *op) {
  mentioners.erase(op);
  removeAccess(op);
}

void GlobalTable::removeAccess(Operation *op) {
  const auto found = entries.find(op);
  if (found == entries.end())
    return;
  const auto [access, position] = found->second;
  auto &users = access.global->users[static_cast<size_t>(access.role)];
  users[position] = users.back();
  entries[users[position]].position = position;
  users.pop_back();
  entries.erase(op);
}

void GlobalTable::renameMentions(const llvm::DenseMap<Operation *, StringAttr> &newNames) {
  for (const auto &[op, module] : mentioners)
    references.rename(op, module, newNames);
}

} // namespace assay::globals
