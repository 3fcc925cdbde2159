#include "verify/driver/AttributeMatching.h"

#include "interpreter/core/Effects.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/References.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using core::MemoryAccesses;
using core::Symbol;
using core::UnmodelledAttribute;
using llvm::ArrayRef;
using llvm::ModRefInfo;
using Freedom = UnmodelledAttribute::Freedom;

/// Each `find` method describes a change that may matter, or returns an empty string.
class AttributeMatcher {
public:
  AttributeMatcher(const Sides &sides, const CheckOptions &options)
      : sides(sides), options(options) {}

  std::string findChangeOfModules() const;
  /// `symbol` is of the output.
  std::string findChangeOf(const Symbol &symbol);
  std::string findAddedImmutableLoad() const;

private:
  bool areEqual(mlir::Attribute before, mlir::Attribute after) const;
  /// `comparesPlaces` is false if the arguments or results have shifted.
  std::string findChange(ArrayRef<UnmodelledAttribute> before, ArrayRef<UnmodelledAttribute> after,
                         const std::string &owner, bool comparesPlaces) const;
  std::string findChangeOfGlobal(const Symbol *original, const Symbol &symbol) const;
  /// The accesses that the function may make, although its attributes forbid them.
  MemoryAccesses breachesOf(Side side, core::FunctionId id);
  bool mayBreakAccessPromise(const Symbol *original, const Symbol &symbol);
  bool addsUnwatchedNoAlias(const Symbol *original, const Symbol &symbol) const;

  const Sides &sides;
  const CheckOptions &options;
  BySide<std::vector<MemoryAccesses>> accesses;
};

std::string atName(const Symbol &symbol) { return "@" + spellName(symbol.name); }

// A pass that merges two globals must update the attributes that name the one which goes.
bool AttributeMatcher::areEqual(mlir::Attribute before, mlir::Attribute after) const {
  if (before == after)
    return true;
  bool namesLostGlobal = false;
  forEachSymbolReference(before, [&](mlir::SymbolRefAttr reference) {
    const llvm::StringRef name = reference.getLeafReference().getValue();
    namesLostGlobal |=
        sides.input.findSymbol(name, Symbol::Kind::Global) && !sides.output.findSymbol(name);
  });
  const auto withoutNames = [](mlir::Attribute attribute) {
    return attribute.replace([](mlir::SymbolRefAttr reference) {
      return std::pair<mlir::Attribute, mlir::WalkResult>(
          mlir::FlatSymbolRefAttr::get(reference.getContext(), "_"), mlir::WalkResult::skip());
    });
  };
  return namesLostGlobal && withoutNames(before) == withoutNames(after);
}

std::string AttributeMatcher::findChange(ArrayRef<UnmodelledAttribute> before,
                                         ArrayRef<UnmodelledAttribute> after,
                                         const std::string &owner, bool comparesPlaces) const {
  const auto isSameKey = [&](const UnmodelledAttribute &lhs, const UnmodelledAttribute &rhs) {
    return lhs.attribute.getName() == rhs.attribute.getName() &&
           (!comparesPlaces || lhs.place == rhs.place);
  };
  const auto say = [&](llvm::StringRef verb, const UnmodelledAttribute &each) {
    return llvm::formatv("the pass {0} the attribute '{1}' of {2}{3}{4}", verb,
                         each.attribute.getName().getValue(), each.place,
                         each.place.empty() ? "" : " of ", owner)
        .str();
  };
  for (const UnmodelledAttribute &now : after) {
    const auto hasKey = [&](const UnmodelledAttribute &old) { return isSameKey(old, now); };
    const auto isKept = [&](const UnmodelledAttribute &old) {
      return hasKey(old) && areEqual(old.attribute.getValue(), now.attribute.getValue());
    };
    if (llvm::any_of(before, isKept))
      continue;
    if (llvm::any_of(before, hasKey))
      return say("changed", now);
    if (now.freedom != Freedom::MayAdd)
      return say("added", now);
  }
  for (const UnmodelledAttribute &old : before)
    if (old.freedom != Freedom::MayDrop && (comparesPlaces || old.place.empty()) &&
        llvm::none_of(after, [&](const UnmodelledAttribute &now) { return isSameKey(old, now); }))
      return say("dropped", old);
  return {};
}

std::string AttributeMatcher::findChangeOfModules() const {
  llvm::StringMap<ArrayRef<UnmodelledAttribute>> originals;
  for (const auto &[prefix, attributes] : sides.input.moduleAttributes)
    originals[prefix] = attributes;
  for (const auto &[prefix, attributes] : sides.output.moduleAttributes)
    if (const auto original = originals.find(prefix); original != originals.end())
      if (std::string change = findChange(original->second, attributes,
                                          prefix.empty() ? "the module" : "a nested module", true);
          !change.empty())
        return change;
  return {};
}

std::string AttributeMatcher::findChangeOfGlobal(const Symbol *original,
                                                 const Symbol &symbol) const {
  const core::Global &now = sides.output.globals[symbol.id];
  const auto isDeclared = [](const core::Global &global) {
    return global.initial == core::InitialValue::Extern &&
           global.storage != core::Storage::Variable;
  };
  const core::Global *old = original ? &sides.input.globals[original->id] : nullptr;
  if (isDeclared(now) != (old && isDeclared(*old)))
    return atName(symbol) + " is defined outside the module on one side only";
  if (!old)
    return {};
  // Users rely on the alignment of a definition, and a declaration promises its own.
  if (isDeclared(now) ? now.alignment > old->alignment
                      : original->isPublic && now.alignment < old->alignment)
    return "the pass changed the alignment of " + atName(symbol);
  return {};
}

MemoryAccesses AttributeMatcher::breachesOf(Side side, core::FunctionId id) {
  const core::Program &program = sides.program(side);
  const core::Function &function = program.functions[id];
  if (!function.allowedAccesses)
    return {};
  if (accesses[side].empty())
    accesses[side] = core::findMemoryAccesses(program);
  MemoryAccesses breaches =
      function.isExternal
          ? MemoryAccesses::uniform(function.allowedAccesses->arguments.size(), ModRefInfo::ModRef)
          : accesses[side][id];
  for (auto [access, allowed] : llvm::zip_equal(breaches.all(), function.allowedAccesses->all()))
    access &= ~allowed;
  return breaches;
}

// What seems a breach in the input is none, since the input keeps its promises.
bool AttributeMatcher::mayBreakAccessPromise(const Symbol *original, const Symbol &symbol) {
  const core::Function &function = sides.output.functions[symbol.id];
  if (!function.allowedAccesses || (function.isExternal && !original))
    return false;
  const MemoryAccesses now = breachesOf(Side::Output, symbol.id);
  MemoryAccesses old = original ? breachesOf(Side::Input, original->id) : MemoryAccesses();
  if (old.arguments.size() != now.arguments.size())
    old.arguments.assign(now.arguments.size(), ModRefInfo::NoModRef);
  return !llvm::equal(now.all(), old.all(), [](ModRefInfo added, ModRefInfo excused) {
    return llvm::isNoModRef(added & ~excused);
  });
}

// `MemoryPromises` sees neither what the environment does during a call, nor that two buffers of
// different element types share their bytes.
bool AttributeMatcher::addsUnwatchedNoAlias(const Symbol *original, const Symbol &symbol) const {
  const core::Function &function = sides.output.functions[symbol.id];
  const auto isAdded = [&](unsigned position) {
    return !original ||
           !llvm::is_contained(sides.input.functions[original->id].noAliasArguments, position);
  };
  if (function.isExternal || llvm::none_of(function.noAliasArguments, isAdded))
    return false;
  const auto effects = core::EffectSummary::of(sides.output, symbol.id);
  if (!function.signature || effects.may(core::EffectSet::CallsEnvironment))
    return true;
  llvm::SmallDenseSet<uint32_t> types;
  for (const core::BoundaryType type : function.signature->arguments)
    if (type.isMemRef())
      types.insert(type.scalar.key());
  for (const core::GlobalId id : effects.addressed)
    if (sides.output.globals[id].storage == core::Storage::Static)
      types.insert(sides.output.globals[id].type.key());
  return types.size() > 1 && !options.model.assumes(Assumption::DistinctArguments);
}

std::string AttributeMatcher::findChangeOf(const Symbol &symbol) {
  const Symbol *original = sides.input.findSymbol(symbol.name, symbol.kind);
  const bool isFunction = symbol.kind == Symbol::Kind::Function;
  std::string change;
  if (original && original->type && symbol.type) {
    change = findChange(original->attributes, symbol.attributes, atName(symbol),
                        original->type == symbol.type);
  } else if (isFunction && !sides.output.functions[symbol.id].isExternal) {
    // Only the module calls a new function, so nothing but its promises can be wrong.
    const auto promises = llvm::filter_to_vector<0>(
        symbol.attributes, [](const auto &each) { return each.freedom == Freedom::MayDrop; });
    change = findChange({}, promises, atName(symbol), true);
  }
  if (!change.empty())
    return change;
  if (symbol.kind == Symbol::Kind::Global)
    return findChangeOfGlobal(original, symbol);
  if (isFunction && mayBreakAccessPromise(original, symbol))
    return "in the output, " + atName(symbol) + " may access memory that it promises not to";
  if (isFunction && addsUnwatchedNoAlias(original, symbol))
    return "the pass added 'llvm.noalias' to an argument of " + atName(symbol) +
           ", which may not keep that promise";
  return {};
}

/// Finds a global that the pass made immutable, although a call may still write it.
std::string findFrozenGlobal(const Sides &sides) {
  std::optional<core::EffectSummary> calls;
  bool hasPointerStores = false;
  for (const auto [id, global] : llvm::enumerate(sides.output.globals)) {
    const Symbol *original = global.isMutable || global.storage != core::Storage::Variable
                                 ? nullptr
                                 : sides.input.findSymbol(global.name, Symbol::Kind::Global);
    if (!original || !sides.input.globals[original->id].isMutable)
      continue;
    if (!calls) {
      std::vector<core::FunctionId> roots;
      for (const Symbol &symbol : sides.output.symbols)
        if (symbol.kind == Symbol::Kind::Function && symbol.isPublic)
          roots.push_back(symbol.id);
      calls = core::EffectSummary::of(sides.output, roots);
      calls->addressed |=
          core::EffectSummary::of(sides.output, sides.output.initializers).addressed;
      hasPointerStores = calls->may(core::EffectSet::StoresIndirectly);
    }
    if (calls->stored.test(id) || (hasPointerStores && calls->addressed.test(id)))
      return "the pass made @" + spellName(global.name) + " immutable, but a call may store to it";
  }
  return {};
}

/// Finds a memory space to which the pass moved a buffer. Threads may share one space and not the
/// other, or differ in how much of it they have.
std::string findNewMemorySpace(const Sides &sides) {
  llvm::MapVector<mlir::Attribute, BySide<size_t>> buffers;
  for (const Side side : bothSides)
    for (const core::Function &function : sides.program(side).functions)
      function.op->walk([&](mlir::Operation *op) {
        if (mlir::isa<mlir::memref::AllocOp, mlir::memref::AllocaOp, mlir::memref::GetGlobalOp>(op))
          ++buffers[mlir::cast<mlir::MemRefType>(op->getResult(0).getType()).getMemorySpace()]
                   [side];
      });
  const bool anyShrinks = llvm::any_of(
      buffers, [](const auto &each) { return each.second.output < each.second.input; });
  for (const auto &[space, count] : buffers)
    if (count.output > count.input && (anyShrinks || (space && count.input == 0)))
      return space ? llvm::formatv("the pass put a buffer in the memory space {0}", space).str()
                   : "the pass moved a buffer to the default memory space";
  return {};
}

/// The core IR has one thread, so nothing else would notice that an update is no longer atomic.
std::string findLostAtomicity(const Sides &sides) {
  BySide<std::array<size_t, 2>> stores{};
  for (const Side side : bothSides) {
    const core::Program &program = sides.program(side);
    for (const core::Function &function : program.functions)
      for (const core::Instruction &each : function.code)
        if (each.opcode == core::Opcode::StoreElement)
          ++stores[side][program.sites[each.site].op->getName().getStringRef().contains("atomic")
                             ? 1
                             : 0];
  }
  const bool isLost = stores.output[1] < stores.input[1] && stores.output[0] > stores.input[0];
  return isLost ? "the pass may have replaced an atomic update by a plain store" : "";
}

// The flag promises that the pointee never changes, which no verifier can check.
std::string AttributeMatcher::findAddedImmutableLoad() const {
  BySide<std::array<size_t, 2>> counts{};
  for (const Side side : bothSides) {
    const core::Program &program = sides.program(side);
    for (const core::Function &function : program.functions)
      for (const core::Instruction &each : function.code)
        if (each.opcode == core::Opcode::Load && !each.op.result.isArray())
          ++counts[side][program.sites[each.site].op->hasAttr("is_immutable") ? 1 : 0];
  }
  const bool isAdded = counts.output[1] > counts.input[1] && counts.output[0] < counts.input[0];
  return isAdded ? "the pass flagged a load through a pointer as 'immutable'" : "";
}

} // namespace

void matchAttributes(const Sides &sides, const CheckOptions &options,
                     llvm::function_ref<bool(const Symbol &)> isUntouched, ResultBuilder &results,
                     const CheckResult &result) {
  AttributeMatcher matcher(sides, options);
  const auto doubt = [](const std::string &change) {
    return PartialVerdict::unknown(Cause::NoSemantics, change);
  };
  for (const std::string &change :
       {matcher.findChangeOfModules(), findFrozenGlobal(sides), findNewMemorySpace(sides),
        findLostAtomicity(sides), matcher.findAddedImmutableLoad()})
    if (!change.empty())
      results.addForAll(doubt(change));
  for (const Symbol &symbol : sides.output.symbols) {
    const std::string change = matcher.findChangeOf(symbol);
    if (change.empty())
      continue;
    results.addForFunction(symbol.name, doubt(change));
    // Any function that is not untouched may use a symbol that has no verdict of its own.
    if (!results.hasFunction(symbol.name))
      for (const FunctionResult &function : result.functions)
        if (!isUntouched(*sides.input.findSymbol(function.name)))
          results.addForFunction(function.name, doubt(change));
  }
}

} // namespace assay
