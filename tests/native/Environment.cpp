#include "tests/native/Environment.h"

#include "tests/native/Names.h"
#include "verify/testing/Refinement.h"

#include <bit>

namespace assay::native {

using llvm::ArrayRef;

Span Environment::spanOfMemRefs(const Scenario &scenario) {
  Span span;
  const auto noteData = [&](ArrayRef<InterfaceValue> data) {
    for (const InterfaceValue &datum : data)
      if (datum.view)
        span = {std::min(span.first, datum.view->layout.base),
                std::max(span.end, datum.view->layout.end)};
  };
  for (const Reply &reply : scenario.startUpReplies)
    noteData(reply.results);
  for (const Call &call : scenario.calls) {
    noteData(call.arguments);
    for (const Reply &reply : call.replies)
      noteData(reply.results);
  }
  return span;
}

Environment::Environment(Executable &executable, const Interface &interface,
                         const Scenario &scenario)
    : executable(executable), bufferSpan(spanOfMemRefs(scenario)) {
  executable.reset();
  for (const Interface::Global &global : interface.publicGlobals)
    objects.push_back(objectOf(global));
  for (const auto &[index, value] : scenario.externs)
    write(objectOf(interface.externs[index]), value);
}

Environment::Object Environment::objectOf(const Interface::Global &global) const {
  const auto shaped = mlir::dyn_cast_if_present<mlir::ShapedType>(global.declaredType);
  return {.place = {executable.addressOf(globalSymbol(global.name)), global.type.element()},
          .span = {0, shaped ? shaped.getNumElements() : 1},
          .tensor = mlir::dyn_cast_if_present<mlir::RankedTensorType>(global.declaredType)};
}

Cells Environment::Object::cells() const {
  const auto *words = reinterpret_cast<const uint64_t *>(place.start);
  return tensor ? Descriptor::read(words, place.type, tensor.getRank()).cells : place;
}

Cells Environment::allocate(const Value &contents, Span span) {
  const core::ScalarType type = contents.type.element();
  const Cells cells =
      Cells{executable.allocate(Cells::bytesFor(type, span.end - span.first)), type}.from(
          -span.first);
  for (const int64_t position : span.positions())
    cells.store(position, elementOf(contents, position).bits);
  return cells;
}

Descriptor Environment::allocateTensor(const Value &contents, ArrayRef<int64_t> sizes) {
  return {.cells = allocate(contents, {0, mlir::ShapedType::getNumElements(sizes)}),
          .sizes = llvm::to_vector(sizes),
          .strides = core::rowMajorStrides(sizes)};
}

void Environment::write(const Object &object, const Value &value) {
  const Cells old = object.cells();
  if (object.tensor) {
    // Other tensors may share the old buffer.
    Words words;
    allocateTensor(value, object.tensor.getShape()).appendTo(words);
    llvm::copy(words, reinterpret_cast<uint64_t *>(object.place.start));
  }
  const Cells cells = object.cells();
  for (const int64_t position : object.span.positions()) {
    const Value element = elementOf(value, position);
    cells.store(position, element.isPoison() ? old.load(position) : element.bits);
  }
}

Handle Environment::share(Cells cells, Span span) {
  if (!cells.start)
    return 0;
  const size_t index =
      llvm::find_if(objects,
                    [&](const Object &known) { return known.place.start == cells.start; }) -
      objects.begin();
  if (index == objects.size())
    objects.push_back({cells, span});
  return index + 1;
}

void Environment::append(Words &words, const InterfaceValue &datum, core::BoundaryType type) {
  if (!type.isPointer) {
    const mlir::ShapedType shape = type.shape();
    if (mlir::isa_and_present<mlir::TensorType>(shape))
      return allocateTensor(datum.value, datum.view->layout.sizes).appendTo(words);
    for (const int64_t position : llvm::seq(shape ? shape.getNumElements() : 1))
      appendScalar(words, elementOf(datum.value, position).bits);
    return;
  }

  const Span span = datum.view ? bufferSpan : Span{0, 1};
  const Cells cells = cellsOf(datum.form == InterfaceValue::Form::Pointer
                                  ? datum.value.bits.getZExtValue()
                                  : share(allocate(datum.value, span), span));
  if (!datum.view)
    return words.push_back(std::bit_cast<uint64_t>(cells.start));
  const core::ConcreteLayout &layout = datum.view->layout;
  Descriptor{cells.from(layout.base), layout.offset, llvm::to_vector(layout.sizes),
             llvm::to_vector(layout.strides)}
      .appendTo(words);
}

Words Environment::supply(ArrayRef<Write> writes, ArrayRef<InterfaceValue> data,
                          ArrayRef<core::BoundaryType> types) {
  for (const auto &[handle, value] : writes)
    write(objects[handle - 1], value);
  Words words;
  for (const auto [datum, type] : llvm::zip_equal(data, types))
    append(words, datum, type);
  return words;
}

} // namespace assay::native
