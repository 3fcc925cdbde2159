#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class CheckAttributes : public CheckFixture {
protected:
  static auto isUnknownFor(const std::string &part) {
    return AllOf(StartsWith("unknown"), HasSubstr(part));
  }
};

TEST_F(CheckAttributes, AValueOutsideItsRangeIsPoison) {
  const std::string range = "{llvm.range = #llvm.constant_range<i8, -2, 10>}";
  for (const char *pattern :
       {"func.func @f(%x: i8 $) -> i8 { return %x : i8 }",
        "func.func @f(%x: i8) -> (i8 $) { return %x : i8 }",
        "func.func @f(%x: vector<2xi8> $) -> vector<2xi8> { return %x : vector<2xi8> }",
        R"(func.func private @get() -> (i8 $)
           func.func @f() -> i8 { %x = call @get() : () -> i8  return %x : i8 })",
        R"(func.func private @put(i8)
           func.func @f(%x: i8) { call @put(%x) {arg_attrs = [$]} : (i8) -> ()  return })"}) {
    EXPECT_EQ(judge(pattern, range, "{}"), "proved") << pattern;
    EXPECT_THAT(judge(pattern, "{}", range), StartsWith("wrong (more poison)")) << pattern;
  }
}

TEST_F(CheckAttributes, TheLinkerMayReplaceAWeakBody) {
  const auto inlined = [&](const std::string &linkage) {
    return judge("func.func @h() -> i8 attributes {llvm.linkage = #llvm.linkage<" + linkage +
                     R"(>} {
        %x = arith.constant 1 : i8
        return %x : i8
      }
      func.func @f() -> i8 { %x = $  return %x : i8 })",
                 "call @h() : () -> i8", "arith.constant 1 : i8");
  };
  EXPECT_THAT(inlined("weak"), isUnknownFor("which the linker may replace"));
  EXPECT_EQ(inlined("weak_odr"), "proved");
}

TEST_F(CheckAttributes, LinkageExportsAGlobal) {
  EXPECT_THAT(judge(R"(
    memref.global "private" @g : memref<i8> = dense<0> {llvm.linkage = #llvm.linkage<external>}
    func.func @f(%x: i8) { %m = memref.get_global @g : memref<i8>  $  return })",
                    "memref.store %x, %m[] : memref<i8>", ""),
              StartsWith("wrong"));
}

TEST_F(CheckAttributes, ABitcastIsOpaqueOnABigEndianTarget) {
  EXPECT_THAT(judge(R"(
    module attributes {llvm.data_layout = "E-m:e"} {
      func.func @f(%x: i16) -> i8 {
        %wide = vector.broadcast %x : i16 to vector<1xi16>
        %halves = vector.bitcast %wide : vector<1xi16> to vector<2xi8>
        %r = $
        return %r : i8
      }
    })",
                    "vector.extract %halves[0] : i8 from vector<2xi8>",
                    "arith.trunci %x : i16 to i8"),
              isUnknownFor("big-endian"));
}

TEST_F(CheckAttributes, AnExternalMaySayThatItNeverReturns) {
  EXPECT_THAT(judge(R"(
    func.func private @exit() attributes {passthrough = ["noreturn"]}
    func.func @f() { call @exit() : () -> ()  $ })",
                    "return", "ub.unreachable"),
              isUnknownFor("the attributes of the external function @exit"));
}

TEST_F(CheckAttributes, AnOpMayBecomeACallToALibraryThatTheInputDeclares) {
  const std::string pattern = R"(
    func.func private @divide(i128, i128) -> i128
    func.func @f(%a: i128, %b: i128) -> i128 { %r = $  return %r : i128 })";
  const std::string call = "call @divide(%a, %b) : (i128, i128) -> i128";
  EXPECT_THAT(judge(pattern, "arith.divsi %a, %b : i128", call), isUnknownFor("@divide"));
  EXPECT_THAT(judge(pattern, "arith.constant 0 : i128", call), StartsWith("wrong"));
}

TEST_F(CheckAttributes, NothingIsProvedAcrossAChangeOfMemorySpace) {
  const std::string pattern = R"(
    !buffer = memref<i8$>
    func.func @f(%x: i8) -> i8 {
      %m = memref.alloca() : !buffer
      memref.store %x, %m[] : !buffer
      %r = memref.load %m[] : !buffer
      return %r : i8
    })";
  EXPECT_THAT(judge(pattern, ", 5", ", 3"), isUnknownFor("the memory space 3"));
  EXPECT_THAT(judge(pattern, ", 5", ""), isUnknownFor("the default memory space"));
}

TEST_F(CheckAttributes, ThreadsShareAPrivateGlobalAcrossABarrier) {
  options.model.assumed = AssumptionSet::all();
  EXPECT_THAT(judge(R"(
    memref.global "private" @g : memref<i8> = dense<0>
    func.func @f(%x: i8) -> i8 {
      %m = memref.get_global @g : memref<i8>
      memref.store %x, %m[] : memref<i8>
      "gpu.barrier"() : () -> ()
      %r = memref.load %m[] : memref<i8>
      return $ : i8
    })",
                    "%r", "%x"),
              StartsWith("unknown"));
}

TEST_F(CheckAttributes, NoUndefRulesOutPoison) {
  const std::string pattern = "func.func @f(%x: f32 $) -> f32 { return %x : f32 }";
  EXPECT_EQ(judge(pattern, "{llvm.noundef}", ""), "proved");
  EXPECT_THAT(judge(pattern, "", "{llvm.noundef}"), HasSubstr("--assume=defined-arguments"));
  EXPECT_EQ(judge(R"(
    func.func @f(%c: i1, %x: i1 {llvm.noundef}) -> i1 {
      %false = arith.constant false
      %r = $ : i1
      return %r : i1
    })",
                  "arith.select %c, %x, %false", "arith.andi %c, %x"),
            "proved");
}

TEST_F(CheckAttributes, NoAliasIsUsedAndChecked) {
  const auto module = [](const char *attribute, const char *result) {
    return fill(fill(R"(
      func.func @f(%a: memref<i8> $, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
        memref.store %x, %a[] : memref<i8>
        memref.store %y, %b[] : memref<i8>
        %r = memref.load %a[] : memref<i8>
        return $ : i8
      })",
                     attribute),
                result);
  };
  EXPECT_EQ(judge(module("{llvm.noalias}", "%r"), module("{llvm.noalias}", "%x")), "proved");
  EXPECT_EQ(judge(module("{llvm.noalias}", "%r"), module("", "%r")), "proved");
  EXPECT_THAT(judge(module("", "%r"), module("{llvm.noalias}", "%r")),
              AllOf(StartsWith("conditional"), HasSubstr("proved if the memref arguments")));
}

TEST_F(CheckAttributes, NoAliasBindsTheCallsInTheModule) {
  const std::string pattern = R"(
    func.func private @copy(%a: memref<2xi8> $, %b: memref<2xi8>, %i: index, %j: index) {
      %x = memref.load %a[%i] : memref<2xi8>
      memref.store %x, %b[%j] : memref<2xi8>
      return
    }
    func.func @f(%m: memref<2xi8>) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      call @copy(%m, %m, %c0, TARGET) : (memref<2xi8>, memref<2xi8>, index, index) -> ()
      return
    })";
  const auto storingAt = [&](const char *index) {
    return std::string(pattern).replace(pattern.find("TARGET"), 6, index);
  };
  EXPECT_THAT(judge(storingAt("%c0"), "", "{llvm.noalias}"), StartsWith("wrong"));
  EXPECT_EQ(judge(storingAt("%c1"), "", "{llvm.noalias}"), "proved");
}

TEST_F(CheckAttributes, NoFaultRestsOnAnExternalTouchingANoAliasArgument) {
  const std::string pattern = R"(
    func.func private @tick()
    func.func @f(%m: memref<i8> {llvm.noalias}, %x: i8, %y: i8) -> i8 {
      $
      return %r : i8
    })";
  const std::string store = "memref.store %x, %m[] : memref<i8>\n";
  const std::string call = "call @tick() : () -> ()\n";
  const std::string load = "%r = memref.load %m[] : memref<i8>\n";
  EXPECT_THAT(judge(pattern, store + call + load, store + load + call), StartsWith("unknown"));
  EXPECT_THAT(judge(pattern, store + call + load, call + store + load), StartsWith("unknown"));
  EXPECT_EQ(check(pattern, store + call + load, call + load).verdict, Verdict::Wrong);
}

TEST_F(CheckAttributes, NoAliasIsNotAddedBesideAnotherElementType) {
  EXPECT_THAT(judge(R"(
    func.func @f(%a: memref<i32> $, %b: memref<f32>, %x: f32) -> i32 {
      memref.store %x, %b[] : memref<f32>
      %r = memref.load %a[] : memref<i32>
      return %r : i32
    })",
                    "", "{llvm.noalias}"),
              isUnknownFor("llvm.noalias"));
}

TEST_F(CheckAttributes, APromiseOfEffectsMustBeKept) {
  const std::string pattern = R"(
    func.func private @get(%m: memref<i8>) -> i8 {
      %x = memref.load %m[] : memref<i8>
      return %x : i8
    }
    func.func @f(%from: memref<i8> $, %to: memref<i8> $) attributes {$} {
      %x = call @get(%from) : (memref<i8>) -> i8
      memref.store %x, %to[] : memref<i8>
      return
    })";
  const auto adding = [&](const char *from, const char *to, const char *function) {
    return judge(fill(fill(fill(pattern, ""), ""), ""),
                 fill(fill(fill(pattern, from), to), function));
  };
  EXPECT_EQ(adding("{llvm.readonly}", "{llvm.writeonly}", ""), "proved");
  EXPECT_THAT(adding("", "{llvm.readonly}", ""), StartsWith("wrong"));
  EXPECT_THAT(adding("", "", "llvm.readonly"), StartsWith("wrong"));
  EXPECT_THAT(adding("{llvm.writeonly}", "", ""), isUnknownFor("promises not to"));
  EXPECT_THAT(adding("{bufferization.access = \"none\"}", "", ""), isUnknownFor("promises not to"));
}

TEST_F(CheckAttributes, AnExternalMayLoseAPromiseButNotGainOne) {
  const std::string pattern = R"(
    func.func private @use(memref<i8> $)
    func.func @f(%m: memref<i8>) { call @use(%m) : (memref<i8>) -> ()  return })";
  for (const char *promise : {"{llvm.readonly}", "{llvm.nocapture}", "{llvm.noalias}"}) {
    EXPECT_EQ(judge(pattern, promise, ""), "proved") << promise;
    EXPECT_THAT(judge(pattern, "", promise), StartsWith("unknown")) << promise;
  }
}

TEST_F(CheckAttributes, InterfaceAttributesMustStay) {
  const std::string external = R"(
    func.func private @put(i8 $)
    func.func @f(%x: i8) { call @put(%x) : (i8) -> ()  return })";
  EXPECT_THAT(judge(external, "{llvm.signext}", ""),
              isUnknownFor("dropped the attribute 'llvm.signext' of argument 0 of @put"));
  const std::string defined = "func.func @f() attributes {$} { return }";
  EXPECT_EQ(judge(defined, "", "llvm.emit_c_interface"), "proved");
  EXPECT_EQ(judge(defined, "", "always_inline"), "proved");
  EXPECT_THAT(judge(defined, "llvm.emit_c_interface", ""), StartsWith("unknown"));
  EXPECT_THAT(judge(defined, "toy.mode = 1", "toy.mode = 2"), isUnknownFor("'toy.mode'"));
}

TEST_F(CheckAttributes, ATagThatIsKeptOrGoneIsIgnored) {
  const std::string pattern = R"(
    func.func @f(%x: i8, %y: i8) -> i8 attributes {stage = 1} {
      %r = $ : i8
      return %r : i8
    })";
  EXPECT_EQ(judge(pattern, "arith.addi %x, %y {tag}", "arith.addi %y, %x {tag}"), "proved");
  EXPECT_EQ(judge(pattern, "arith.andi %x, %x {tag}", "arith.ori %x, %x"), "proved");
  EXPECT_THAT(judge(pattern, "arith.addi %x, %y {tag}", "arith.addi %x, %x {tag}"),
              StartsWith("wrong"));
  EXPECT_THAT(judge(pattern, "arith.addi %x, %y {tag}", "arith.addi %x, %y"),
              isUnknownFor("'tag'"));
}

TEST_F(CheckAttributes, ADataLayoutSetsTheWidthOfIndex) {
  const auto module = [](const char *width, const char *result) {
    return fill(fill(R"(
      module attributes {dlti.dl_spec = #dlti.dl_spec<index = $ : i32>} {
        func.func @f(%x: i64) -> i64 {
          %i = arith.index_cast %x : i64 to index
          %r = arith.index_cast %i : index to i64
          return $ : i64
        }
      })",
                     width),
                result);
  };
  EXPECT_EQ(judge(module("64", "%r"), module("64", "%x")), "proved");
  EXPECT_THAT(judge(module("32", "%r"), module("32", "%x")), StartsWith("wrong"));
  EXPECT_THAT(judge(module("16", "%r"), module("16", "%x")), isUnknownFor("data layout"));
  EXPECT_THAT(judge(module("32", "%r"), module("64", "%r")), isUnknownFor("from 32 to 64"));
}

TEST_F(CheckAttributes, TheOutsideReachesADeclaredGlobal) {
  const std::string declaration = R"(memref.global "private" @g : memref<i8>)";
  const auto user = [&](const char *access) {
    return declaration + fill(R"(
      func.func @f(%x: i8) {
        %m = memref.get_global @g : memref<i8>
        $ : memref<i8>
        return
      })",
                              access);
  };
  const std::string empty = "func.func @f(%x: i8) { return }";
  EXPECT_THAT(judge(user("memref.store %x, %m[]"), declaration + empty), StartsWith("wrong"));
  EXPECT_THAT(judge(user("memref.store %x, %m[]"), empty), isUnknownFor("@g is gone"));
  EXPECT_EQ(judge(user("%y = memref.load %m[]"), empty), "proved");
}

TEST_F(CheckAttributes, TheOutsideReachesAnExportedOrNamedFunction) {
  for (const char *pattern :
       {R"(func.func private @k(%x: i8, %y: i8) -> i8 attributes {llvm.emit_c_interface} {
             return $ : i8 })",
        R"(func.func private @k(%x: i8, %y: i8) -> i8 { return $ : i8 }
           func.func @f() { return {toy.handler = @k} })"})
    EXPECT_THAT(judge(pattern, "%x", "%y"), StartsWith("wrong")) << pattern;
}

TEST_F(CheckAttributes, AFunctionMayBeMergedIntoItsTwin) {
  const std::string first = "func.func @a(%x: i8) -> i8 { return %x : i8 }\n";
  const std::string both = first + "func.func @b(%x: i8) -> i8 { return %x : i8 }";
  EXPECT_THAT(judge(both, first), isUnknownFor("merged into the identical @a"));
  options.strictInterface = true;
  EXPECT_THAT(judge(both, first), StartsWith("wrong"));
}

TEST_F(CheckAttributes, ANewLibraryCallIsUnknown) {
  const std::string declaration = "func.func private @fast_sin(f32) -> f32\n";
  const std::string pattern = "func.func @f(%x: f32) -> f32 { %r = $  return %r : f32 }";
  const std::string op = fill(pattern, "math.sin %x : f32");
  const std::string call = declaration + fill(pattern, "call @fast_sin(%x) : (f32) -> f32");
  EXPECT_THAT(judge(op, call), isUnknownFor("library function @fast_sin"));
  EXPECT_THAT(judge(declaration + op, call), isUnknownFor("library function @fast_sin"));
}

TEST_F(CheckAttributes, AFunctionOfLibmMeansItsOp) {
  const std::string pattern = R"(
    func.func private @floorf(f32) -> f32
    func.func private @ceilf(f32) -> f32
    func.func @f(%x: f32) -> f32 { %r = $  return %r : f32 })";
  EXPECT_EQ(judge(pattern, "math.floor %x : f32", "call @floorf(%x) : (f32) -> f32"), "proved");
  EXPECT_THAT(judge(pattern, "math.floor %x : f32", "call @ceilf(%x) : (f32) -> f32"),
              StartsWith("wrong"));
}

TEST_F(CheckAttributes, EachElidedConstantIsItsOwn) {
  const std::string pattern = R"(
    func.func @f() -> tensor<2xi8> {
      %a = arith.constant dense_resource<__elided__> : tensor<2xi8>
      %b = arith.constant dense_resource<__elided__> : tensor<2xi8>
      %r = arith.addi $ : tensor<2xi8>
      return %r : tensor<2xi8>
    })";
  EXPECT_EQ(judge(pattern, "%a, %b", "%b, %a"), "proved");
  EXPECT_THAT(judge(pattern, "%a, %b", "%a, %a"), isUnknownFor("elided"));
  const std::string second = "%b = arith.constant dense_resource<__elided__> : tensor<2xi8>";
  std::string single = fill(pattern, "%a, %a");
  single.erase(single.find(second), second.size());
  EXPECT_THAT(judge(single, fill(pattern, "%a, %b")), isUnknownFor("elided"));
}

TEST_F(CheckAttributes, GlobalsOfAReferenceTypeAreNotEqual) {
  EXPECT_THAT(judge(R"(
    util.global private @a = #toy.zeros : !toy.buffer
    util.global private @b = #toy.zeros : !toy.buffer
    util.func @f() -> !toy.buffer {
      %r = util.global.load $ : !toy.buffer
      util.return %r : !toy.buffer
    })",
                    "@a", "@b"),
              StartsWith("unknown"));
}

TEST_F(CheckAttributes, AnOpaqueOpMayRunItsRegionLater) {
  EXPECT_THAT(judge(R"(
    util.global private @g : i8
    util.initializer {
      %token = async.execute {
        %x = util.global.load @g : i8
        vector.print %x : i8
        async.yield
      }
      %c = arith.constant $ : i8
      util.global.store %c, @g : i8
      util.return
    })",
                    "1", "2"),
              StartsWith("unknown"));
}

TEST_F(CheckAttributes, AStoredGlobalMustStayMutable) {
  EXPECT_THAT(judge(R"(
    util.global private $ @g = 0 : i8
    util.func @f(%x: i8) {
      %p = util.global.address @g : !util.ptr<i8>
      util.global.store.indirect %x, %p : i8 -> !util.ptr<i8>
      util.return
    })",
                    "mutable", ""),
              isUnknownFor("immutable"));
}

TEST_F(CheckAttributes, AScriptIsNoPartOfTheProgram) {
  EXPECT_EQ(judge("func.func @f() { return }\n$", R"(
    module attributes {transform.with_named_sequence} {
      transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
        transform.yield
      }
    }
    pdl.pattern @erase : benefit(1) {
      %op = pdl.operation "toy.op"
      pdl.rewrite %op { pdl.erase %op }
    })",
                  ""),
            "proved");
}

} // namespace
} // namespace assay
