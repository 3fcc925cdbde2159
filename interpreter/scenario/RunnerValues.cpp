// The half of Runner that takes values across the boundary.

#include "interpreter/scenario/Runner.h"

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

void Runner::perform(const Write &write) {
  const SharedObject *target = findShared(write.handle, write.value.type);
  if (!target || target->isDead)
    return;
  Value value = write.value;
  if (value.type.isArray())
    value = elementsAfter(machine.read(target->object), value);
  else if (target->declaredType)
    value.taint |= core::opaqueTaint;
  machine.write(target->object, value);
}

void Runner::admit(const Datum &given, BoundaryType type, Values &values) {
  const bool isAlias = given.form == Datum::Form::Pointer;
  const bool hasShape = given.view ? given.view->type == type.shape() : !type.shape();
  const Datum &datum = hasShape ? given : Datum::zero(type);
  const bool fits = datum.form != Datum::Form::Pointer && datum.value.type == type.scalar;
  Value value = fits ? datum.value : Value::zero(type.scalar);
  if (type.isOpaque())
    value.taint |= core::opaqueTaint;

  if (type.isPointer) {
    const SharedObject *target =
        isAlias && hasShape ? findShared(datum.value.bits.getZExtValue(), type.scalar) : nullptr;
    if (target && datum.view && !(target->isBuffer && target->canHold(datum.view->layout))) {
      trace.missedObject = true;
      target = nullptr;
    }
    if (!target) {
      value.length = datum.view ? datum.view->layout.end : 0;
      target = &shared[share(machine.allocate(value), nullptr) - 1];
    }
    value = Value::reference(target->object);
  }
  values.push_back(std::move(value));
  if (datum.view)
    core::forEachDynamicNumber(type.shape(), datum.view->layout, [&](int64_t number) {
      values.push_back({core::positionType, llvm::APInt(64, number, /*isSigned=*/true)});
    });
}

/// Whether the view is all of a buffer of this length, in row-major order.
static bool showsAll(const core::ConcreteLayout &layout, int64_t length) {
  if (layout.base + layout.offset != 0 || core::countElements(layout.sizes) != length)
    return false;
  return llvm::all_of(
      llvm::zip_equal(layout.sizes, layout.strides, core::rowMajorStrides(layout.sizes)),
      [](const auto &dim) {
        return std::get<0>(dim) == 1 || std::get<1>(dim) == std::get<2>(dim);
      });
}

Handle Runner::share(ObjectId object, const View *view) {
  if (const Handle handle = publicHandles.lookup(object))
    return handle;
  const auto [found, isNew] = lateHandles.try_emplace(object, shared.size() + 1);
  if (!isNew)
    return found->second;
  SharedObject &added = shared.emplace_back(SharedObject{object, machine.typeOf(object)});
  added.isBuffer = added.type.isArray();
  if (view) {
    added.length = machine.read(object).length;
    added.isVeiled = machine.isLent(object) || !showsAll(view->layout, *added.length);
  }
  added.isMutable = added.isWritable =
      !added.isVeiled && (object > program.globals.size() || program.globals[object - 1].isMutable);
  return found->second;
}

Datum Runner::release(ArrayRef<Value> &values, BoundaryType type) {
  Datum datum{Datum::Form::Scalar, values.consume_front()};
  if (type.shape()) {
    // A tensor's own poison is in its elements already.
    const bool isSpoilt = !type.isPointer && datum.value.isPoison();
    if (!type.isPointer)
      datum.value.taint = without(datum.value.taint, Taint::Poison);
    const auto next = [&] {
      datum.value.taint |= values.front().taint;
      return values.consume_front().bits.getSExtValue();
    };
    datum.view = {type.shape(),
                  core::assembleLayout(type.shape(), next, [](int64_t known) { return known; })};
    datum.view->isSpoilt = isSpoilt;
  }
  if (!type.isPointer)
    return datum;

  // Which object escapes decides what is observed from now on. Poison could be any of them.
  Value &pointer = datum.value;
  datum.form = Datum::Form::Pointer;
  trace.pathTaint |= pointer.isPoison() ? core::aliasedTaint : pointer.taint;
  if (!pointer.isPoison() && !pointer.bits.isZero())
    pointer.bits = share(pointer.bits.getZExtValue(), datum.view ? &*datum.view : nullptr);
  return datum;
}

Datum Runner::contentsOf(SharedObject &object) {
  Datum datum{Datum::Form::Scalar, machine.read(object.object)};
  if (!object.type.isArray())
    return datum;
  object.isDead = object.isBuffer && datum.value.isPoison();
  if (!object.isBuffer)
    datum.value.taint = without(datum.value.taint, Taint::Poison);
  if (object.length) {
    datum.view.emplace().isVeiled = object.isVeiled;
    datum.view->layout.sizes = {*object.length};
    if (object.declaredType)
      datum.view->layout.sizes.assign(mlir::cast<mlir::ShapedType>(object.declaredType).getShape());
  }
  return datum;
}

void Runner::observe(const core::Function *external, core::SiteId site, ArrayRef<Value> values,
                     ArrayRef<BoundaryType> types) {
  const uint32_t first = trace.data.size();
  for (const BoundaryType type : types)
    trace.data.push_back(release(values, type));
  const size_t objects = external && external->isPrint ? 0 : shared.size();
  for (SharedObject &object : llvm::MutableArrayRef(shared).take_front(objects))
    trace.data.push_back(contentsOf(object));
  for (const Datum &datum : llvm::drop_begin(trace.data, first))
    if (datum.value.elements)
      storedWords += datum.value.elements->storedWords();
  trace.observations.push_back({external, site, trace.pathTaint | machine.pathTaint(), first,
                                static_cast<uint32_t>(types.size()),
                                static_cast<uint32_t>(objects)});
}

} // namespace assay
