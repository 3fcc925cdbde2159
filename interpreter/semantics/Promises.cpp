#include "interpreter/semantics/Promises.h"

#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/Types.h"

#include "interpreter/semantics/Dialects.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

namespace assay {

using core::Reg;
using mlir::Operation;

static Reg poisonOutsideRange(Lowering &lowering, Reg value, mlir::LLVM::ConstantRangeAttr range) {
  using enum core::Primitive;
  // Counting from the lower bound covers a range that wraps, too.
  const Reg distance = lowering.apply(Sub, value, lowering.constant(value.type, range.getLower()));
  const Reg length = lowering.constant(value.type, range.getUpper() - range.getLower());
  return lowering.poisonIf(lowering.negate(lowering.apply(ULess, distance, length)), value);
}

static Reg applyToScalar(Lowering &lowering, llvm::ArrayRef<mlir::NamedAttribute> promises,
                         Reg value) {
  bool mustBeDefined = false;
  for (const mlir::NamedAttribute promise : promises)
    if (meaningOf(promise.getName()) == AttributeMeaning::Range)
      value = poisonOutsideRange(lowering, value,
                                 mlir::cast<mlir::LLVM::ConstantRangeAttr>(promise.getValue()));
    else
      mustBeDefined = true;
  const core::Primitive less =
      value.type.isFloat() ? core::Primitive::FLess : core::Primitive::ULess;
  if (mustBeDefined)
    lowering.undefinedIf(lowering.apply(less, value, value), "a 'noundef' value is poison");
  return value;
}

Registers applyValuePromises(Lowering &lowering, Operation *op, ValuePlace place,
                             mlir::TypeRange types, llvm::ArrayRef<Reg> values) {
  Registers kept(values);
  if (!hasValueAttributes(op, place))
    return kept;
  size_t next = 0;
  for (const auto [position, type] : llvm::enumerate(types)) {
    Reg &value = kept[next];
    if (isBytePointer(type, lowering.model()))
      assumePointerPromises(lowering, attributesAt(op, place, position),
                            llvm::ArrayRef(kept).drop_front(next));
    next += registerTypesOf(type, lowering.model()).size();
    const auto promises =
        llvm::filter_to_vector(attributesAt(op, place, position), [&](mlir::NamedAttribute each) {
          return isValuePromise(each, type, lowering.model());
        });
    if (promises.empty())
      continue;
    const auto vector = mlir::dyn_cast<mlir::VectorType>(type);
    if (!vector) {
      value = applyToScalar(lowering, promises, value);
      continue;
    }
    const Shaped lanes =
        Shaped::ofArray(lowering, value, Positions(lowering).constants(vector.getShape()));
    value = Shaped::generate(lowering, lanes.element, lanes.sizes(), [&](Indices indices) {
              return applyToScalar(lowering, promises, lanes.get(indices));
            }).storage;
  }
  return kept;
}

void callWithPromises(Lowering &lowering, Operation *op, mlir::ValueRange arguments,
                      llvm::function_ref<void(llvm::ArrayRef<Reg>, llvm::ArrayRef<Reg>)> emit) {
  const Registers results = lowering.variables(op->getResultTypes());
  emit(
      applyValuePromises(lowering, op, ValuePlace::Argument, arguments, lowering.values(arguments)),
      results);
  lowering.bind(op->getResults(), applyValuePromises(lowering, op, ValuePlace::Result,
                                                     op->getResultTypes(), results));
}

NamedSymbols::NamedSymbols(ModuleLowering &module) {
  for (const core::Function &function : module.program().functions)
    function.op->walk([&](Operation *op) {
      forEachNamedSymbol(
          op, std::bind_front(&ModuleLowering::resolve, &module, function.op->getParentOp()),
          [&](const core::Symbol &symbol) { ops.insert(symbol.op); });
    });
}

namespace {

constexpr core::ScalarType accessBits = core::ScalarType::integer(2);
constexpr int64_t readBit = 1;
constexpr int64_t writeBit = 2;

} // namespace

/// The environment keeps the input's promises, so those need watching only in the module's own
/// calls.
static bool mayBeAliased(ModuleLowering &module, const core::Function &function,
                         unsigned position) {
  if (module.fact<NamedSymbols>().ops.contains(function.op))
    return true;
  const core::Function *original = module.originalOf(function);
  return original && !llvm::is_contained(original->noAliasArguments, position);
}

MemoryPromises::MemoryPromises(Lowering &lowering, const core::Function &function)
    : lowering(lowering), function(function) {
  for (const Reg parameter : function.parameters)
    if (parameter.type == core::ScalarType::reference())
      pointerArguments.push_back(parameter.slot);
  for (const unsigned position : function.noAliasArguments)
    if (mayBeAliased(lowering.module(), function, position))
      watchArgument(function.op->getRegion(0).getArgument(position));
}

void MemoryPromises::watchArgument(mlir::Value argument) {
  const GhostCode ghost(lowering);
  const Reg pointer = lowering.value(argument);
  Reg isAliased = lowering.boolean(false);
  const auto compareWith = [&](Reg other) {
    isAliased = lowering.either(isAliased, lowering.equal(pointer, other));
  };
  for (const core::Slot other : pointerArguments)
    if (other != pointer.slot)
      compareWith({other, pointer.type});
  const std::optional<core::BoundaryType> type =
      boundaryTypeOf(argument.getType(), lowering.model());
  for (const auto [id, global] : llvm::enumerate(lowering.module().program().globals))
    if (global.isMutable && (!type || global.type == type->scalar))
      compareWith(lowering.Builder::addressOf(id));
  const auto untouched = [&] { return lowering.filledArray(lowering.integer(accessBits, 0)); };
  noAliasArguments.push_back({pointer, isAliased, untouched(), untouched()});
}

bool MemoryPromises::forbidsWrite(Reg pointer) const {
  if (!function.allowedAccesses)
    return false;
  const core::MemoryAccesses &allowed = *function.allowedAccesses;
  if (const auto *argument = llvm::find(pointerArguments, pointer.slot);
      argument != pointerArguments.end())
    return !llvm::isModSet(allowed.arguments[argument - pointerArguments.begin()]);
  return globalAddresses.contains(pointer.slot) &&
         !llvm::isModSet(allowed.locations[core::MemoryAccesses::Globals]);
}

void MemoryPromises::record(Reg position, bool writes, Reg mine, Reg theirs) {
  const Reg conflicts = lowering.integer(accessBits, writes ? readBit | writeBit : writeBit);
  const Reg breaks = lowering.negate(
      lowering.isZero(lowering.both(lowering.getElement(theirs, position), conflicts)));
  lowering.setElement(mine, position,
                      lowering.either(lowering.getElement(mine, position),
                                      lowering.integer(accessBits, writes ? writeBit : readBit)));
  lowering.undefinedIf(breaks, "memory that is written is reached both through a 'noalias' "
                               "argument and in another way");
}

// The input may be taken to keep its promise, since breaking it would only excuse more.
void MemoryPromises::giveUpIf(Reg condition) {
  if (lowering.model().isOutput)
    runIf(lowering, condition, [&] {
      lowering.unsupported("what a call or a computed pointer does to a 'noalias' argument that "
                           "overlaps other memory");
    });
}

void MemoryPromises::noteAccess(Reg pointer, Reg position, Access access) {
  const bool writes = access == Access::Write || access == Access::Free;
  if (writes && forbidsWrite(pointer))
    lowering.undefinedIf(lowering.boolean(true),
                         "a write to memory that the function promises not to write");
  const bool isTraced =
      llvm::is_contained(pointerArguments, pointer.slot) || globalAddresses.contains(pointer.slot);
  const GhostCode ghost(lowering);
  for (const NoAliasArgument &argument : noAliasArguments) {
    const auto recordIf = [&](Reg condition, Reg mine, Reg theirs) {
      runIf(lowering, condition, [&] {
        lowering.setSource(ghost.op);
        record(position, writes, mine, theirs);
        lowering.setSource(function.op->getParentOp());
      });
    };
    const Reg isSame = lowering.equal(pointer, argument.pointer);
    if (pointer.slot == argument.pointer.slot)
      recordIf(argument.isAliased, argument.ownAccesses, argument.otherAccesses);
    else if (isTraced)
      recordIf(isSame, argument.otherAccesses, argument.ownAccesses);
    else
      giveUpIf(lowering.both(isSame, argument.isAliased));
  }
}

void MemoryPromises::noteGlobalAccess(core::GlobalId global, Access access) {
  if (access == Access::Read && noAliasArguments.empty())
    return;
  noteAccess(lowering.addressOf(global), lowering.integer(core::positionType, 0), access);
}

void MemoryPromises::noteHiddenAccesses() {
  const GhostCode ghost(lowering);
  for (const NoAliasArgument &argument : noAliasArguments)
    giveUpIf(argument.isAliased);
}

} // namespace assay
