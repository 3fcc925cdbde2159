#include "fuzz/generate/shaped/ShapeMix.h"

using namespace mlir;

namespace assay::generate {

bool isShapedDialect(StringRef name) {
  return llvm::is_contained(
      {"affine", "bufferization", "linalg", "math", "memref", "tensor", "vector"}, name);
}

void addPrerequisites(SmallVectorImpl<StringRef> &dialects) {
  auto has = [&](StringRef name) { return llvm::is_contained(dialects, name); };
  if ((has("linalg") || has("bufferization")) && !has("tensor") && !has("memref"))
    dialects.append({"memref", "tensor"});
  if (llvm::any_of(dialects, isShapedDialect))
    dialects.push_back("arith");
}

Shape drawNewShape(Choices &choices, unsigned rank) {
  Shape shape(rank, 1);
  for (int64_t &size : shape) {
    int64_t wanted = rank == 1 ? choices.among({4, 1, 2, 3, 4, 5, 6, 8})
                               : choices.among({2, 1, 2, 2, 3, 3, 4, 4, 6});
    size = std::min(wanted, maxElements / likelyElements(shape));
  }
  return shape;
}

ShapeMix ShapeMix::draw(Choices &choices, const Table &table, bool allowsPoison) {
  ShapeMix mix;
  SmallVector<StringRef, 8> candidates;
  for (const DialectSupport &dialect : table.dialects()) {
    if (!dialect.isShaped)
      continue;
    if (isShapedDialect(dialect.name))
      candidates.push_back(dialect.name);
    if (choices.chance(55))
      mix.dialects.push_back(dialect.name);
  }
  if (llvm::none_of(mix.dialects, isShapedDialect))
    mix.dialects.push_back(choices.among(candidates));
  addPrerequisites(mix.dialects);
  llvm::erase_if(mix.dialects, [&](StringRef name) { return !table.allows(name); });

  for (auto [name, container] :
       {std::pair("tensor", Container::Tensor), std::pair("vector", Container::Vector),
        std::pair("memref", Container::MemRef)})
    if (mix.uses(name))
      mix.containers.push_back(container);
  for (unsigned count = choices.between(1, 3); count > 0; --count)
    mix.shapes.push_back(drawNewShape(choices, choices.weighted({1, 8, 9, 3})));
  mix.dynamicRate = choices.among({0, 10, 20, 20, 40});
  mix.memoryMayHoldPoison = allowsPoison && choices.chance(40);
  return mix;
}

bool ShapeMix::allows(const Entry &entry) const {
  return llvm::all_of(entry.ops, [&](StringRef op) {
    StringRef dialect = op.split('.').first;
    return uses(dialect) || !isShapedDialect(dialect);
  });
}

} // namespace assay::generate
