// The part of `Runner` that converts values between the program and the environment, and keeps
// track of the objects that they share.

#include "interpreter/scenario/Runner.h"

#include "llvm/ADT/STLExtras.h"

namespace assay {

using core::BoundaryType;
using core::Taint;
using llvm::ArrayRef;

static Value elementsAfter(const Value &current, const Value &written) {
  const bool keepsRest = written.elements->fill()->isPoison();
  Elements elements = keepsRest ? *current.elements : Elements(*written.elements->fill());
  for (const int64_t position : written.elements->changedPositions()) {
    const Value element = written.elements->at(position);
    elements.set(position, element.isPoison() ? current.elements->at(position) : element);
  }
  Value result = Value::array(std::move(elements));
  result.taint = without(current.taint, Taint::Poison);
  return result;
}

const SharedObject *Runner::findShared(Handle handle, core::ScalarType type) {
  if (handle != 0 && handle <= shared.size() && shared[handle - 1].type == type)
    return &shared[handle - 1];
  trace.missedObject = true;
  return nullptr;
}

void Runner::drawWrites(std::vector<Write> &writes) {
  for (const auto [index, object] : llvm::enumerate(shared)) {
    const Handle handle = index + 1;
    if (object.isWritable && !object.isDead && !machine.isOverlaid(object.object))
      if (std::optional<Value> value =
              recording->inputSource.overwrite(now, handle, machine.read(object.object)))
        applyWrite(writes.emplace_back(Write{handle, std::move(*value)}));
  }
}

// A write to an overlaid buffer is skipped, since it would have to reach the overlays too.
void Runner::applyWrite(const Write &write) {
  const SharedObject *target = findShared(write.handle, write.value.type);
  if (!target || target->isDead || machine.isOverlaid(target->object))
    return;
  Value value = write.value;
  if (value.type.isArray())
    value = elementsAfter(machine.read(target->object), value);
  else if (target->declaredType)
    value.taint |= core::opaqueTaint;
  if (target->isExclusive)
    value.taint |= core::aliasedTaint;
  machine.write(target->object, value);
}

static bool holdsPoison(const Value &value) {
  return value.isPoison() ||
         (value.elements && (value.elements->holdsPoison(std::nullopt) ||
                             llvm::any_of(value.elements->pattern(), holdsPoison)));
}

llvm::StringRef Runner::findBreach(const InterfaceValue &given) const {
  if (given.readOnly && interface.assumed.has(Assumption::WritableArguments))
    return "memory that is passed in is read-only";
  const Value &value = given.value;
  if (interface.assumed.has(Assumption::DefinedArguments) && holdsPoison(value))
    return "poison is passed in";
  if (given.form == InterfaceValue::Form::Pointer)
    if (const uint64_t index = value.bits.getZExtValue() - 1;
        index < shared.size() && shared[index].isOffLimits)
      return "memory that must be distinct overlaps other memory";
  return {};
}

bool Runner::supply(const core::Signature &signature, const Interface::Entry *entry,
                    ArrayRef<InterfaceValue> given, InterfaceValues *drawn, Values &values) {
  // The objects of the earlier arguments, each with whether that argument is distinct.
  llvm::SmallVector<std::pair<ObjectId, bool>> earlier;
  values.clear();
  for (const auto [position, type] :
       llvm::enumerate(entry ? ArrayRef(signature.arguments) : ArrayRef(signature.results))) {
    const bool isDistinct = entry && interface.isDistinct(*entry, position);
    const bool isNew = !entry && interface.borrowsBuffers(signature);
    for (SharedObject &object : llvm::MutableArrayRef(shared).take_front(type.isPointer ? ~0U : 0))
      object.isOffLimits =
          isNew || (isDistinct && machine.bytesOf(object.object) <= program.globals.size()) ||
          llvm::any_of(earlier, [&](const auto &other) {
            return machine.bytesOf(other.first) == machine.bytesOf(object.object) &&
                   (isDistinct || other.second);
          });
    if (drawn)
      drawn->push_back(recording->inputSource.supply(now, position, type, shared));
    const ArrayRef<InterfaceValue> data = drawn ? *drawn : given;
    const InterfaceValue &item =
        position < data.size() ? data[position] : InterfaceValue::zero(type);
    if (exclusion = findBreach(item); !exclusion.empty())
      return false;
    const size_t first = values.size();
    importValue(item, type, values);
    if (!type.isPointer)
      continue;
    const ObjectId object = values[first].bits.getZExtValue();
    earlier.emplace_back(object, isDistinct);
    if (entry && callbackDepth == 0 && llvm::is_contained(entry->noAliasArguments, position))
      shared[share(object, type, nullptr) - 1].isExclusive = true;
  }
  return true;
}

ObjectId Runner::importPointer(const InterfaceValue &item, BoundaryType type, Value contents) {
  const SharedObject *target = nullptr;
  if (item.form == InterfaceValue::Form::Pointer) {
    const uint64_t index = item.value.bits.getZExtValue() - 1;
    target = index < shared.size() ? &shared[index] : nullptr;
    if (target && !(item.view ? target->isBuffer && target->canHold(*item.view, type.scalar) &&
                                    target->memorySpace == type.memorySpace()
                              : target->type == type.scalar))
      target = nullptr;
    trace.missedObject |= !target;
  }
  if (target && target->type == type.scalar)
    return target->object;

  contents.length = item.view ? item.view->layout.end : 0;
  const ObjectId object = target ? machine.overlay(target->object, type.scalar.element(),
                                                   item.view->layout.base, item.view->layout.end)
                                 : machine.allocate(contents);
  if (item.readOnly)
    machine.protect(object, *item.readOnly);
  share(object, type, nullptr);
  return object;
}

void Runner::importValue(const InterfaceValue &given, BoundaryType type, Values &values) {
  const bool hasShape = given.view ? given.view->type == type.shape() : !type.shape();
  const InterfaceValue &item = hasShape ? given : InterfaceValue::zero(type);
  const bool fits = item.form != InterfaceValue::Form::Pointer && item.value.type == type.scalar;
  Value value = fits ? item.value : Value::zero(type.scalar);
  if (type.isOpaque())
    value.taint |= core::opaqueTaint;
  if (type.isPointer)
    value = Value::reference(importPointer(item, type, std::move(value)));
  values.push_back(std::move(value));
  if (item.view)
    core::forEachDynamicNumber(type.shape(), item.view->layout, [&](int64_t number) {
      values.push_back({core::positionType, llvm::APInt(64, number, /*isSigned=*/true)});
    });
}

/// Whether the view is all of a buffer of this length, in row-major order.
static bool coversBuffer(const core::ConcreteLayout &layout, int64_t length) {
  if (layout.base + layout.offset != 0 || core::countElements(layout.sizes) != length)
    return false;
  return llvm::all_of(
      llvm::zip_equal(layout.sizes, layout.strides, core::rowMajorStrides(layout.sizes)),
      [](const auto &dim) {
        return std::get<0>(dim) == 1 || std::get<1>(dim) == std::get<2>(dim);
      });
}

Handle Runner::share(ObjectId object, BoundaryType type, const View *view) {
  if (const Handle handle = publicHandles.lookup(object))
    return handle;
  const auto [found, isNew] = lateHandles.try_emplace(object, shared.size() + 1);
  if (!isNew)
    return found->second;
  SharedObject &added = shared.emplace_back(SharedObject{object, machine.typeOf(object)});
  added.isBuffer = added.type.isArray();
  added.memorySpace = type.memorySpace();
  if (view) {
    added.length = machine.read(object).length;
    added.isPartlyHidden = machine.isLent(object) || !coversBuffer(view->layout, *added.length);
  }
  added.isMutable = added.isWritable =
      !added.isPartlyHidden &&
      (object > program.globals.size() || program.globals[object - 1].isMutable);
  return found->second;
}

InterfaceValue Runner::exportValue(ArrayRef<Value> &values, BoundaryType type) {
  InterfaceValue item{InterfaceValue::Form::Scalar, values.consume_front()};
  if (type.shape()) {
    // A tensor's own poison is in its elements already.
    const bool isWhollyPoison = !type.isPointer && item.value.isPoison();
    if (!type.isPointer)
      item.value.taint = without(item.value.taint, Taint::Poison);
    const auto next = [&] {
      item.value.taint |= values.front().taint;
      return values.consume_front().bits.getSExtValue();
    };
    item.view = {type.shape(),
                 core::assembleLayout(type.shape(), next, [](int64_t known) { return known; })};
    item.view->isWhollyPoison = isWhollyPoison;
  }
  return item;
}

// Which object escapes decides what is observed from now on. A poison pointer could be to any.
void Runner::exportPointer(InterfaceValue &item, BoundaryType type) {
  Value &pointer = item.value;
  item.form = InterfaceValue::Form::Pointer;
  trace.pathTaint |= pointer.isPoison() ? core::aliasedTaint : pointer.taint;
  if (pointer.isPoison() || pointer.bits.isZero())
    return;
  const Handle handle = share(pointer.bits.getZExtValue(), type, item.view ? &*item.view : nullptr);
  shared[handle - 1].isExclusive = false;
  pointer.bits = handle;
}

void Runner::handOver(InterfaceValue &item, BoundaryType type,
                      llvm::SmallVectorImpl<ObjectId> &earlier) {
  const Value pointer = item.value;
  const ObjectId object = pointer.isPoison() ? 0 : pointer.bits.getZExtValue();
  item.form = InterfaceValue::Form::NewObject;
  item.value = object == 0 ? Value::array(Elements(Value::poison(type.scalar.element())))
                           : machine.read(object);
  item.value.taint |= object == 0 ? pointer.taint | Taint::Poison : pointer.taint;
  item.view->isUnowned = machine.storageOf(object) != core::Storage::Heap ||
                         lateHandles.contains(object) || llvm::is_contained(earlier, object);
  earlier.push_back(object);
}

InterfaceValue Runner::contentsOf(SharedObject &object) {
  InterfaceValue item{InterfaceValue::Form::Scalar, machine.read(object.object)};
  if (object.isExclusive)
    item.value.taint |= core::aliasedTaint;
  if (!object.type.isArray())
    return item;
  object.isDead = object.isBuffer && item.value.isPoison();
  if (!object.isBuffer)
    item.value.taint = without(item.value.taint, Taint::Poison);
  if (object.length) {
    item.view.emplace().isPartlyHidden = object.isPartlyHidden;
    item.view->layout.sizes = {*object.length};
    if (object.declaredType)
      item.view->layout.sizes.assign(mlir::cast<mlir::ShapedType>(object.declaredType).getShape());
  }
  return item;
}

void Runner::observe(const core::Function *external, core::SiteId site, ArrayRef<Value> values,
                     const core::Signature &signature) {
  const bool isReturn = !external || !external->isExternal;
  const auto types = isReturn ? ArrayRef(signature.results) : ArrayRef(signature.arguments);
  const uint32_t first = trace.data.size();
  llvm::SmallVector<ObjectId> handedOver;
  for (const BoundaryType type : types) {
    InterfaceValue &item = trace.data.emplace_back(exportValue(values, type));
    if (type.isPointer && isReturn && interface.borrowsBuffers(signature))
      handOver(item, type, handedOver);
    else if (type.isPointer)
      exportPointer(item, type);
  }
  const size_t objects =
      external && (external->isPrint || external->onlyAnswers) ? 0 : shared.size();
  for (SharedObject &object : llvm::MutableArrayRef(shared).take_front(objects))
    trace.data.push_back(contentsOf(object));
  for (const InterfaceValue &item : llvm::drop_begin(trace.data, first))
    if (item.value.elements)
      storedWords += item.value.elements->storedWords();
  trace.observations.push_back({external, site, trace.pathTaint | machine.pathTaint(), first,
                                static_cast<uint32_t>(types.size()),
                                static_cast<uint32_t>(objects)});
}

} // namespace assay
