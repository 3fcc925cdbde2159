#include "tests/unit/GeneratorFixture.h"

#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/PostOrderIterator.h"

#include <gmock/gmock.h>

#include <set>

using namespace assay;
using namespace mlir;

namespace {

TEST_F(GeneratorTest, ScalarModulesVerifyAndHoldEveryOpOfTheTable) {
  Generator generator = create({.dialects = scalarDialects});
  EXPECT_THAT(opsThatOccur(generator, 2000), testing::ElementsAreArray(generator.opNames()));
}

TEST_F(GeneratorTest, EveryFlagAndPredicateOccurs) {
  std::string text;
  forEachModule(create(), 3000, [&](ModuleOp module) { text += print(module); });

  SmallVector<StringRef> phrases;
  StringRef(
      "overflow<nsw>|overflow<nuw>|overflow<nsw, nuw>| exact |<nnan>|<ninf>|<nsz>|<reassoc>|"
      "<contract>|<arcp>|<afn>|<fast>| to_nearest_even | to_nearest_away | downward | upward |"
      " toward_zero |scf.for unsigned|no_inline|#util.inline.never|#util.inline.always|"
      "#util.uninitialized|#ml_program.extern|load immutable|address immutable|"
      "indirect immutable|: i3\n|: i65\n|: i128\n|: f16\n|: bf16\n")
      .split(phrases, '|');
  std::vector<std::string> wanted(phrases.begin(), phrases.end());
  for (uint64_t i = 0; i <= arith::getMaxEnumValForCmpIPredicate(); ++i) {
    std::string name = stringifyEnum(arith::CmpIPredicate{i}).str();
    wanted.insert(wanted.end(), {"arith.cmpi " + name + ",", "index.cmp " + name + "("});
  }
  for (uint64_t i = 0; i <= arith::getMaxEnumValForCmpFPredicate(); ++i)
    wanted.push_back("arith.cmpf " + stringifyEnum(arith::CmpFPredicate{i}).str() + ",");
  for (const std::string &phrase : wanted)
    EXPECT_TRUE(StringRef(text).contains(phrase)) << phrase;
}

TEST_F(GeneratorTest, FewOpsAreDead) {
  const DeadOps ops = countDeadOps(create(), 500, [](Operation *) { return true; });
  EXPECT_NEAR(static_cast<double>(ops.dead) / ops.all, 0.04, 0.03);
}

TEST_F(GeneratorTest, ModulesVerifyAtIndexWidth32) {
  forEachModule(create({.dialects = {}, .indexWidth = 32}), 300, expectWellFormed);
}

TEST_F(GeneratorTest, AnyBytesGiveAModule) {
  Generator generator = create();
  for (unsigned byte = 0; byte <= 0xFF; ++byte)
    for (size_t size : {0, 1, 30, 100'000})
      expectWellFormed(*generator.generate(context, std::vector<uint8_t>(size, byte)));
  for (size_t size = 0; size < 600; ++size)
    expectWellFormed(*generator.generate(context, ArrayRef(bytesFromSeed(size)).take_front(size)));
}

TEST_F(GeneratorTest, AimedModulesVerifyUnderAnyBytesAndFewDialects) {
  for (const std::string &aim : aimNames) {
    SCOPED_TRACE(aim);
    for (const Names &dialects : {Names{}, Names{"arith", "util"}, Names{"arith", "util", "cf"},
                                  Names{"arith", "ml_program", "scf"}}) {
      Generator generator = create({.dialects = dialects, .aim = aim});
      EXPECT_THAT(opsThatOccur(generator, 200), testing::IsSubsetOf(generator.opNames()));
    }
    Generator generator = create({.dialects = {}, .aim = aim});
    for (unsigned byte = 0; byte <= 0xFF; ++byte)
      expectWellFormed(*generator.generate(context, std::vector<uint8_t>(10'000, byte)));
  }
}

TEST_F(GeneratorTest, TheSameBytesGiveTheSameModule) {
  // Another context and another order put everything at other addresses.
  std::vector<std::string> texts;
  forEachModule(create(), 200, [&](ModuleOp module) { texts.push_back(print(module)); });
  MLIRContext other(MLIRContext::Threading::DISABLED);
  Generator generator = create();
  for (size_t seed = texts.size(); seed-- > 0;)
    ASSERT_EQ(print(*generator.generate(other, bytesFromSeed(seed))), texts[seed]);
  EXPECT_GT(std::set(texts.begin(), texts.end()).size(), 195U);
}

TEST_F(GeneratorTest, ScalarModulesSurvivePrintingAndParsing) {
  forEachModule(create({.dialects = scalarDialects}), 500, [&](ModuleOp module) {
    OwningOpRef<ModuleOp> parsed = parseSourceString<ModuleOp>(print(module), &context);
    ASSERT_TRUE(parsed) << print(module);
    // The generic form shows what a custom printer may leave out.
    OpPrintingFlags generic = OpPrintingFlags().printGenericOpForm();
    EXPECT_EQ(print(*parsed, generic), print(module, generic));
  });
}

/// Whether an edge closes a cycle at a block that does not dominate the edge's source.
bool isIrreducible(Region &region) {
  if (region.empty() || region.hasOneBlock())
    return false;
  DominanceInfo dominance;
  llvm::DenseSet<Block *> earlier;
  for (Block *block : llvm::ReversePostOrderTraversal<Block *>(&region.front())) {
    earlier.insert(block);
    for (Block *successor : block->getSuccessors())
      if (earlier.contains(successor) && !dominance.dominates(successor, block))
        return true;
  }
  return false;
}

TEST_F(GeneratorTest, IrreducibleGraphsOccur) {
  auto passes = [](Operation *op) { return llvm::any_of(op->getRegions(), isIrreducible); };
  EXPECT_GE(countModules(1000, passes), 20U);
}

/// Whether two neighbouring blocks have the same ops, one of them with other outside operands.
bool hasLookAlikes(Region &region) {
  auto isSameOp = [](Operation &a, Operation &b) {
    return a.getName() == b.getName() && a.getSuccessors() == b.getSuccessors();
  };
  auto sharesOutsideOperands = [](Operation &a, Operation &b) {
    return llvm::equal(a.getOperands(), b.getOperands(), [&](Value x, Value y) {
      return x == y || x.getParentBlock() == a.getBlock();
    });
  };
  return llvm::any_of(llvm::zip(region, llvm::drop_begin(region, !region.empty())), [&](auto pair) {
    auto &[a, b] = pair;
    return !llvm::hasSingleElement(a) && llvm::equal(a, b, isSameOp) &&
           !llvm::equal(a, b, sharesOutsideOperands);
  });
}

bool holdsLookAlikes(Operation *op) { return llvm::any_of(op->getRegions(), hasLookAlikes); }

TEST_F(GeneratorTest, LookAlikeBlocksOccur) { EXPECT_GE(countModules(1000, holdsLookAlikes), 50U); }

bool copiesAGlobal(Operation *op) {
  auto store = dyn_cast<util::GlobalStoreOp>(op);
  return store && store.getValue().getDefiningOp<util::GlobalLoadOp>();
}

bool computesFromImmutableGlobal(Operation *op) {
  auto load = dyn_cast<util::GlobalLoadOp>(op);
  return load && load.getIsImmutable() &&
         llvm::any_of(load->getUsers(), llvm::IsaPred<arith::XOrIOp, arith::AddIOp>);
}

bool isUsedOnlyInOtherBlocks(Operation *op) {
  return isa<util::GlobalLoadOp>(op) && !op->use_empty() &&
         llvm::none_of(op->getUsers(),
                       [&](Operation *user) { return user->getBlock() == op->getBlock(); });
}

bool isNegativeZero(Operation *op) { return matchPattern(op, m_NegZeroFloat()); }

bool comparesResultOfClamped(Operation *op) {
  Operation *probed = isa<arith::CmpIOp>(op) ? op->getOperand(0).getDefiningOp() : nullptr;
  return probed && llvm::any_of(probed->getOperands(), [](mlir::Value operand) {
           return isa_and_present<arith::MaxSIOp, arith::MaxUIOp, arith::MinSIOp>(
               operand.getDefiningOp());
         });
}

TEST_F(GeneratorTest, EachAimMakesItsShapesCommon) {
  for (auto [aim, isItsShape] :
       {std::pair("globals", &copiesAGlobal),
        std::pair("const-exprs", &computesFromImmutableGlobal),
        std::pair("sinking", &isUsedOnlyInOtherBlocks), std::pair("regions", &holdsLookAlikes),
        std::pair("constants", &isNegativeZero), std::pair("ranges", &comparesResultOfClamped)}) {
    unsigned aimed = countModules(500, isItsShape, aim);
    EXPECT_GE(aimed, 50U) << aim;
    EXPECT_GE(aimed, 2 * countModules(500, isItsShape)) << aim;
  }
}

TEST_F(GeneratorTest, AboutHalfOfTheDivisionsAreGuarded) {
  unsigned divisions = 0;
  unsigned guarded = 0;
  forEachModule(create({.dialects = scalarDialects}), 1000, [&](ModuleOp module) {
    module.walk([&](Operation *op) {
      if (!isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(op))
        return;
      ++divisions;
      Block *predecessor = op->getBlock()->getSinglePredecessor();
      Operation *branch = predecessor ? predecessor->getTerminator() : op->getParentOp();
      Operation *test = branch->getNumOperands() ? branch->getOperand(0).getDefiningOp() : nullptr;
      guarded += test && test->getNumOperands() == 2 && test->getOperand(0) == op->getOperand(1) &&
                 matchPattern(test->getOperand(1), m_Zero());
    });
  });
  EXPECT_NEAR(static_cast<double>(guarded) / divisions, 0.5, 0.1);
}

TEST_F(GeneratorTest, UsesOnlyTheNamedDialects) {
  for (const Names &dialects :
       {Names{"arith"}, Names{"cf"}, Names{"func"}, Names{"index"}, Names{"ml_program"},
        Names{"scf"}, Names{"ub"}, Names{"util"}, Names{"index", "scf", "cf"},
        Names{"util", "func"}, Names{"util", "arith", "scf"}}) {
    SCOPED_TRACE(testing::PrintToString(dialects));
    Generator generator = create({.dialects = dialects});
    EXPECT_THAT(opsThatOccur(generator, 1000), testing::ElementsAreArray(generator.opNames()));
    for (StringRef name : generator.opNames()) {
      StringRef dialect = name.split('.').first;
      EXPECT_TRUE(llvm::is_contained(dialects, dialect) || name == "arith.constant" ||
                  name == "builtin.module" ||
                  (dialect == "func" && !llvm::is_contained(dialects, "util")))
          << name.str();
    }
  }
}

TEST_F(GeneratorTest, AnotherProjectAddsItsOwnOps) {
  using namespace generate;
  auto halve = [](Draft &draft) {
    Value value = pickFirst(draft, isInteger);
    draft.offerResults(draft.create("toy.halve", value, value.getType()));
  };
  DialectSupport toy = DialectSupport::unregistered(
      "toy", [&](Table &table) { table.add({{"toy.halve"}, needsType(isInteger), 50, halve}); });
  Generator generator = create({.dialects = {"toy"}, .extensions = {toy}});
  EXPECT_THAT(generator.opNames(), testing::Contains("toy.halve"));
  EXPECT_THAT(opsThatOccur(generator, 100), testing::Contains("toy.halve"));
  EXPECT_THAT(create({.dialects = {"arith"}, .extensions = {toy}}).opNames(),
              testing::Not(testing::Contains("toy.halve")));
}

TEST_F(GeneratorTest, AnEntryLeavesTheModulesOutsideItsShareAlone) {
  using namespace generate;
  auto mark = [](Draft &draft) { draft.create("toy.mark", {}, {}); };
  auto createWith = [](std::function<void(Table &)> addEntries) {
    return create({.dialects = {"arith", "toy"},
                   .extensions = {DialectSupport::unregistered("toy", std::move(addEntries))}});
  };
  Generator without = createWith([](Table &) {});
  Generator with = createWith([&](Table &table) {
    table.add(
        {.ops = {"toy.mark"}, .precondition = always, .weight = 50, .emit = mark, .share = 20});
  });
  auto changed = llvm::count_if(llvm::seq(500), [&](int seed) {
    return print(*with.generate(context, bytesFromSeed(seed))) !=
           print(*without.generate(context, bytesFromSeed(seed)));
  });
  EXPECT_GT(changed, 50);
  EXPECT_LT(changed, 125);
}

TEST(GeneratorOptionsTest, NamesWhatIsWrong) {
  auto errorOf = [](const GeneratorOptions &options) {
    return llvm::toString(Generator::create(options).takeError());
  };
  EXPECT_THAT(errorOf({.dialects = {"arith", "spirv"}}),
              testing::StartsWith("cannot generate dialect 'spirv'; choose from arith, cf, "));
  EXPECT_EQ(errorOf({.dialects = {}, .indexWidth = 16}),
            "the index width must be 32 or 64, not 16");
  EXPECT_EQ(errorOf({.dialects = {}, .aim = "loops"}),
            "cannot aim at 'loops'; choose from globals, const-exprs, sinking, regions, constants, "
            "ranges");
  EXPECT_EQ(errorOf({.dialects = {"arith", "scf"}, .aim = "globals"}),
            "cannot aim at 'globals' with only the dialects arith, scf");
}

} // namespace
