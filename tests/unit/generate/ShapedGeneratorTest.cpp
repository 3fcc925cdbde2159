#include "tests/unit/GeneratorFixture.h"

#include "mlir/Parser/Parser.h"

using namespace assay;
using namespace mlir;

namespace {

Generator createShaped(unsigned indexWidth = 64) {
  Names dialects = scalarDialects;
  llvm::append_range(dialects, shapedDialects);
  return create({.dialects = dialects, .indexWidth = indexWidth});
}

bool goesBeyondScalars(Operation *op) {
  return llvm::is_contained(shapedDialects, op->getName().getDialectNamespace()) ||
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
}

TEST_F(GeneratorTest, ShapedModulesVerifyAndHoldEveryOpOfTheTable) {
  Generator generator = createShaped();
  EXPECT_THAT(opsThatOccur(generator, 8000), testing::ElementsAreArray(generator.opNames()));
}

TEST_F(GeneratorTest, FewModulesPrintInEveryFormAndThoseParse) {
  constexpr unsigned count = 1500;
  std::set<std::string> forms;
  unsigned printing = 0;
  forEachModule(create({.dialects = {"vector"}}), count, [&](ModuleOp module) {
    bool prints = false;
    module.walk([&](Operation *op) {
      if (op->getName().getStringRef() != "vector.print")
        return;
      prints = true;
      if (op->getNumOperands() == 0)
        forms.insert(op->hasAttr("stringLiteral") ? "string" : "punctuation");
      else if (auto type = dyn_cast<VectorType>(op->getOperand(0).getType()))
        forms.insert("rank " + std::to_string(type.getRank()));
      else
        forms.insert("scalar");
    });
    printing += prints;
    EXPECT_TRUE(!prints || parseSourceString<ModuleOp>(print(module), &context)) << print(module);
  });
  EXPECT_LT(printing, count / 10);
  EXPECT_THAT(forms, testing::IsSupersetOf({"string", "punctuation", "scalar", "rank 0", "rank 1",
                                            "rank 2", "rank 3"}));
}

TEST_F(GeneratorTest, EveryOpOfMathIsInTheTable) {
  Generator generator = createShaped();
  generator.generate(context, {});
  std::vector<StringRef> names;
  for (RegisteredOperationName name : context.getRegisteredOperations())
    if (name.getDialectNamespace() == "math")
      names.push_back(name.getStringRef());
  ASSERT_GT(names.size(), 40U);
  EXPECT_THAT(generator.opNames(), testing::IsSupersetOf(names));
}

TEST_F(GeneratorTest, AnyBytesGiveAShapedModule) {
  Generator generator = createShaped(/*indexWidth=*/32);
  for (unsigned byte = 0; byte <= 0xFF; ++byte)
    for (size_t size : {30, 100'000})
      expectWellFormed(*generator.generate(context, std::vector<uint8_t>(size, byte)));
  for (size_t size = 0; size < 600; ++size)
    expectWellFormed(*generator.generate(context, ArrayRef(bytesFromSeed(size)).take_front(size)));
}

TEST_F(GeneratorTest, ShapedModulesParse) {
  forEachModule(createShaped(), 500, [&](ModuleOp module) {
    EXPECT_TRUE(parseSourceString<ModuleOp>(print(module), &context)) << print(module);
  });
}

TEST_F(GeneratorTest, TheSameBytesGiveTheSameShapedModule) {
  std::vector<std::string> texts;
  Generator generator = createShaped();
  forEachModule(generator, 200, [&](ModuleOp module) { texts.push_back(print(module)); });
  MLIRContext other(MLIRContext::Threading::DISABLED);
  for (size_t seed = texts.size(); seed-- > 0;)
    ASSERT_EQ(print(*generator.generate(other, bytesFromSeed(seed))), texts[seed]);
}

TEST_F(GeneratorTest, EachShapedDialectBringsInOnlyWhatItNeeds) {
  for (const std::string &dialect : shapedDialects) {
    SCOPED_TRACE(dialect);
    Names expected = {"arith", "builtin", "func", dialect};
    if (dialect == "linalg" || dialect == "bufferization")
      expected.insert(expected.end(), {"memref", "tensor"});
    std::set<std::string> found;
    for (StringRef name : opsThatOccur(create({.dialects = {dialect}}), 200))
      found.insert(name.split('.').first.str());
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
  }
}

TEST_F(GeneratorTest, ScalarDialectsAndAimsGiveScalarModules) {
  for (const GeneratorOptions &options : {GeneratorOptions{.dialects = scalarDialects},
                                          GeneratorOptions{.dialects = {}, .aim = "regions"}})
    forEachModule(create(options), 300, [](ModuleOp module) {
      module.walk([](Operation *op) { EXPECT_FALSE(goesBeyondScalars(op)); });
    });
}

TEST_F(GeneratorTest, AFifthOfTheDefaultModulesGoBeyondScalars) {
  EXPECT_NEAR(countModules(1000, goesBeyondScalars), 190, 50);
}

TEST_F(GeneratorTest, FewShapedOpsAreDead) {
  const DeadOps ops = countDeadOps(createShaped(), 500, goesBeyondScalars);
  EXPECT_LT(ops.dead, ops.all / 8);
}

TEST_F(GeneratorTest, ShapedValuesFlowAndOpsMeetTheirInverses) {
  std::set<std::string> found;
  forEachModule(createShaped(), 1500, [&](ModuleOp module) {
    module.walk([&](Operation *op) {
      std::string name = op->getName().getStringRef().str();
      if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>))
        found.insert(name);
      if (Operation *source = op->getNumOperands() ? op->getOperand(0).getDefiningOp() : nullptr)
        found.insert(name + " of " + source->getName().getStringRef().str());
    });
  });
  EXPECT_THAT(
      found,
      testing::IsSupersetOf(
          {"func.call", "func.return", "cf.br", "scf.for", "scf.yield", "util.global.store",
           "arith.select", "math.sqrt", "tensor.extract of tensor.insert",
           "tensor.cast of tensor.cast", "tensor.extract_slice of tensor.extract_slice",
           "tensor.collapse_shape of tensor.expand_shape", "memref.subview of memref.subview",
           "vector.extract of vector.insert", "vector.transfer_read of vector.transfer_write",
           "affine.apply of affine.apply"}));
}

} // namespace
