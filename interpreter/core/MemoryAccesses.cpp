#include "interpreter/core/MemoryAccesses.h"

#include "interpreter/core/CallGraph.h"

#include "llvm/ADT/SmallBitVector.h"

namespace assay::core {

using llvm::ModRefInfo;

MemoryAccesses MemoryAccesses::uniform(size_t arguments, ModRefInfo access) {
  MemoryAccesses accesses;
  accesses.arguments.assign(arguments, access);
  accesses.locations.fill(access);
  return accesses;
}

static llvm::SmallVector<Reg, 4> referencesAmong(llvm::ArrayRef<Reg> registers) {
  return llvm::filter_to_vector<4>(registers,
                                   [](Reg reg) { return reg.type == ScalarType::reference(); });
}

namespace {

/// Traces the pointers of one function to their roots, without regard to control flow.
class AccessFinder {
public:
  AccessFinder(const Program &program, const Function &function);

  /// `callees` holds what is known so far of each function.
  MemoryAccesses find(llvm::ArrayRef<MemoryAccesses> callees) &&;

private:
  /// One bit for each argument, and a last one for the globals.
  using Roots = llvm::SmallBitVector;

  bool isConstant(GlobalId id) const {
    const Global &global = program.globals[id];
    return global.storage == Storage::Constant || (!global.isMutable && global.hasInitialValue);
  }
  bool addRoots(Slot slot, const Roots &more);
  /// Returns whether a register has gained a root.
  bool propagate(const Instruction &instruction);
  void access(Slot pointer, ModRefInfo how);
  void call(const Instruction &instruction, const MemoryAccesses &callee);

  const Program &program;
  const Function &function;
  MemoryAccesses found;
  llvm::DenseMap<Slot, Roots> roots;
};

} // namespace

AccessFinder::AccessFinder(const Program &program, const Function &function)
    : program(program), function(function) {
  const llvm::SmallVector<Reg, 4> pointers = referencesAmong(function.parameters);
  found = MemoryAccesses::uniform(pointers.size(), ModRefInfo::NoModRef);
  for (const auto [index, pointer] : llvm::enumerate(pointers))
    roots[pointer.slot] = Roots(pointers.size() + 1).set(index);
  for (bool grows = true; std::exchange(grows, false);)
    for (const Instruction &instruction : function.code)
      grows |= propagate(instruction);
}

bool AccessFinder::addRoots(Slot slot, const Roots &more) {
  Roots &own = roots[slot];
  const size_t before = own.count();
  return (own |= more).count() != before;
}

bool AccessFinder::propagate(const Instruction &instruction) {
  const size_t arguments = found.arguments.size();
  const Roots any(arguments + 1, true);
  bool grows = false;
  if (const std::optional<uint32_t> results = instruction.find(OperandRole::Results))
    for (const Reg result : referencesAmong(function.list(*results)))
      grows |= addRoots(result.slot, any);
  if (instruction.op.result != ScalarType::reference())
    return grows;
  if (instruction.opcode == Opcode::AddressOf)
    return !isConstant(instruction.a) &&
           addRoots(instruction.result, Roots(arguments + 1).set(arguments));
  if (instruction.opcode == Opcode::Load || instruction.opcode == Opcode::LoadGlobal)
    return addRoots(instruction.result, any);
  for (const auto [role, slot] : instruction.fields())
    if (role == OperandRole::Value)
      grows |= addRoots(instruction.result, roots.lookup(slot));
  return grows;
}

void AccessFinder::access(Slot pointer, ModRefInfo how) {
  const Roots targets = roots.lookup(pointer);
  for (const unsigned root : targets.set_bits())
    (root < found.arguments.size() ? found.arguments[root]
                                   : found.locations[MemoryAccesses::Globals]) |= how;
}

void AccessFinder::call(const Instruction &instruction, const MemoryAccesses &callee) {
  for (const auto [pointer, how] :
       llvm::zip(referencesAmong(function.list(instruction.b)), callee.arguments))
    access(pointer.slot, how);
  for (auto [own, how] : llvm::zip_equal(found.locations, callee.locations))
    own |= how;
}

MemoryAccesses AccessFinder::find(llvm::ArrayRef<MemoryAccesses> callees) && {
  using enum EffectSet;
  for (const Instruction &each : function.code) {
    const EffectSet effects = infoOf(each.opcode).effects;
    if (hasAny(effects, Unsupported))
      return MemoryAccesses::uniform(found.arguments.size(), ModRefInfo::ModRef);
    if (hasAny(effects, Calls))
      call(each, callees[each.a]);
    if (hasAny(effects, CallsEnvironment))
      call(each, MemoryAccesses::uniform(function.list(each.b).size(), ModRefInfo::ModRef));
    if (hasAny(effects, LoadsIndirectly))
      access(each.a, ModRefInfo::Ref);
    if (hasAny(effects, StoresIndirectly))
      access(each.a, ModRefInfo::Mod);
    if (hasAny(effects, LoadsGlobal) && !isConstant(each.a))
      found.locations[MemoryAccesses::Globals] |= ModRefInfo::Ref;
    if (hasAny(effects, StoresGlobal))
      found.locations[MemoryAccesses::Globals] |= ModRefInfo::Mod;
    if (hasAny(effects, Prints | Traps) ||
        (each.opcode == Opcode::Allocate && static_cast<Storage>(each.c) == Storage::Heap))
      found.locations[MemoryAccesses::Inaccessible] = ModRefInfo::ModRef;
  }
  return std::move(found);
}

std::vector<MemoryAccesses> findMemoryAccesses(const Program &program) {
  std::vector<MemoryAccesses> all(program.functions.size());
  const auto update = [&](FunctionId id) {
    const Function &function = program.functions[id];
    MemoryAccesses found = function.isExternal && function.allowedAccesses
                               ? *function.allowedAccesses
                               : AccessFinder(program, function).find(all);
    return std::exchange(all[id], found) != found;
  };
  const CallGraph calls(program);
  for (const CallGraph::Cycle &cycle : calls.bottomUp())
    while (llvm::count_if(cycle.functions, update) != 0 && cycle.isRecursive) {
    }
  return all;
}

} // namespace assay::core
