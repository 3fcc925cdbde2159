// The part of `NestBuilder` that plays the environment.

#include "verify/polyhedral/NestBuilder.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::polyhedral {

using llvm::ArrayRef;

void NestBuilder::supply(unsigned argument, Exprs &values) {
  const core::BoundaryType type = kernel.arguments()[argument];
  const mlir::ShapedType shaped = type.shape();
  if (!shaped)
    return values.push_back(leaf(Expr::Kind::Parameter, type.scalar, argument));

  uint32_t part = 0;
  core::Layout<const Expr *> layout = core::assembleLayout(
      shaped,
      [&]() -> const Expr * {
        ++part;
        return add({.kind = Expr::Kind::Parameter,
                    .type = core::positionType,
                    .scope = root,
                    .number = argument,
                    .part = part,
                    .isSize = part <= shaped.getNumDynamicDims()});
      },
      [&](int64_t number) { return position(number); });
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(shaped);
  Array *array = newArray(type.scalar.element());
  array->argument = argument;
  // No op can tell where in its buffer a memref starts.
  layout.base = position(0);
  if (!memref || memref.getLayout().isIdentity()) {
    array->shape = rowMajor(layout.sizes);
    layout.end = position(1);
    for (const Expr *size : llvm::reverse(layout.sizes))
      layout.end = apply(core::Primitive::Mul, layout.end, size);
    if (memref)
      layout.strides.assign(array->shape->strides);
  } else {
    Exprs numbers{layout.offset};
    llvm::append_range(numbers, llvm::concat<const Expr *>(layout.sizes, layout.strides));
    setShape(*array, numbers);
  }
  values.push_back(memref ? addBuffer(array, core::Storage::Heap) : exprOf(array));
  if (memref)
    nest.buffers.push_back(array);
  core::forEachDynamicNumber(shaped, layout, [&](const Expr *number) { values.push_back(number); });
}

void NestBuilder::observe(const llvm::Twine &name, const Expr *value) {
  nest.observed.push_back({name.str(), value, scope});
}

void NestBuilder::observeView(const std::string &name, Array *array, const Shape &view) {
  for (const Expr *size : view.sizes)
    observe("a size of " + name, size);
  forEachIndex(view.sizes, [&](ArrayRef<const Expr *> indices) {
    observe("an element of " + name, load(array, positionOf(view, indices)));
  });
}

void NestBuilder::observeResult(const std::string &name, core::BoundaryType type,
                                ArrayRef<const Expr *> &values,
                                llvm::SmallVectorImpl<unsigned> &earlier) {
  const Expr *value = &values.consume_front()->resolved();
  if (!type.shape())
    return observe(name, value);
  const core::Layout<const Expr *> layout = core::assembleLayout(
      type.shape(), [&] { return values.consume_front(); },
      [&](int64_t number) { return position(number); });
  if (!type.isPointer)
    return observeView(name, arrayOf(value), rowMajor(layout.sizes));

  const auto status = statuses.find(value->number);
  if (value->kind != Expr::Kind::Pointer || status == statuses.end() ||
      status->second.aliasKind != core::AliasKind::None) {
    giveUp("a result that may or may not be a copy");
    return;
  }
  const Buffer &buffer = buffers[value->number];
  guard(Guard::Kind::Unmodelled, status->second.isDead);
  const Shape view{apply(core::Primitive::Add, layout.base, layout.offset),
                   llvm::to_vector<4>(layout.sizes), llvm::to_vector<4>(layout.strides)};
  const size_t first = llvm::find(earlier, value->number) - earlier.begin();
  const bool isNew = !buffer.array->argument && first == earlier.size();
  earlier.push_back(value->number);
  if (kernel.sides.interface.borrowsBuffers(kernel.declaration().signature)) {
    // Poison leaves open whether the output hands over a buffer of its own.
    const bool isOwned = isNew && buffer.storage == core::Storage::Heap;
    observe("the ownership of " + name,
            isOwned || side == Side::Output
                ? boolean(isOwned)
                : leaf(Expr::Kind::Poison, core::ScalarType::boolean()));
    return observeView(name, buffer.array, view);
  }
  const int64_t identity =
      buffer.array->argument ? ~int64_t{*buffer.array->argument} : static_cast<int64_t>(first);
  observe("the buffer of " + name, position(identity));
  for (const Expr *number :
       llvm::concat<const Expr *const>(ArrayRef(view.offset), view.sizes, view.strides))
    observe("the layout of " + name, number);
  if (isNew && !buffer.array->shape)
    giveUp("a result with a layout of its own");
  else if (isNew)
    observeView("the buffer of " + name, buffer.array, *buffer.array->shape);
}

void NestBuilder::observeArguments() {
  for (const auto [number, buffer] : llvm::enumerate(buffers)) {
    if (!buffer.array->argument)
      continue;
    const std::string name = llvm::formatv("argument {0}", *buffer.array->argument);
    observe("the lifetime of " + name, statuses[number].isDead);
    if (!isOrdered(*buffer.array))
      forEachPosition(*buffer.array, [&](const Expr *place) {
        observe("an element of " + name, read(buffer.array, place));
      });
  }
  observe("the arguments that may overlap", read(memory));
}

std::string NestBuilder::build() {
  Exprs arguments;
  for (const unsigned argument : llvm::seq<unsigned>(kernel.arguments().size()))
    supply(argument, arguments);
  // The state is no number, so it has a type that is not taken for one.
  const auto stateType = core::ScalarType::floating(core::FloatFormat::Double);
  memory = newCell(stateType, root);
  store(memory, nullptr, integer(stateType, 0));
  const std::optional<Exprs> results = call(kernel.function(side), arguments);
  if (!results)
    return obstacle.empty() ? "a function that never returns" : obstacle;

  ArrayRef<const Expr *> rest = *results;
  llvm::SmallVector<unsigned> pointers;
  for (const auto [number, type] : llvm::enumerate(kernel.declaration().signature.results))
    observeResult(llvm::formatv("result {0}", number), type, rest, pointers);
  observeArguments();
  return obstacle;
}

} // namespace assay::polyhedral
