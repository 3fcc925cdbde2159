#include "fuzz/generate/dialects/Lookups.h"

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

using namespace mlir;

namespace assay::generate {

static bool isCounter(const Draft &draft, Value value) {
  return isa<BlockArgument>(value) && draft.facts.isIndexBelow(value, maxElements);
}

static bool seesCounter(const Draft &draft) {
  return llvm::any_of(draft.here.visible, [&](Value value) { return isCounter(draft, value); });
}

void addLookups(Table &table, Container container, OpNames ops, Extractor extract) {
  table.add({std::move(ops), seesCounter, 30, [=](Draft &draft) {
               Value counter =
                   pickVisible(draft, [&](Value value) { return isCounter(draft, value); });
               const Shape shape = {draft.facts.intervals.at(counter).high + 1};
               const ShapedType type = shapedType(container, shape, pickElementType(draft));
               draft.offer(extract(draft, makeConstant(draft, drawElements(draft, type)), counter));
             }});
}

} // namespace assay::generate
