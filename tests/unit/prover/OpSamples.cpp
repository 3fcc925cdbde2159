#include "tests/unit/prover/OpSamples.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

using llvm::formatv;
using llvm::StringRef;
using Samples = std::vector<std::string>;

/// `op` computes `%r`, and may use `%a` and `%b`.
static std::string function(StringRef type, StringRef resultType, const std::string &op) {
  const bool isBinary = StringRef(op).contains("%b");
  return formatv("func.func @f(%a: {0}{1}) -> {2} {{\n  {3}\n  return %r : {2}\n}\n", type,
                 isBinary ? ", %b: " + type.str() : "", resultType, op);
}

static void addBinary(Samples &samples, StringRef type, std::initializer_list<StringRef> ops,
                      std::initializer_list<StringRef> flagSets) {
  for (const StringRef op : ops)
    for (const StringRef flags : flagSets)
      samples.push_back(
          function(type, type, formatv("%r = arith.{0} %a, %b {1} : {2}", op, flags, type)));
}

constexpr std::array integerPredicates = {"eq",  "ne",  "slt", "sle", "sgt",
                                          "sge", "ult", "ule", "ugt", "uge"};

Samples integerSamples(StringRef type) {
  Samples samples;
  addBinary(samples, type, {"addi", "subi", "muli", "shli"},
            {"", "overflow<nsw>", "overflow<nuw>"});
  addBinary(samples, type, {"divsi", "divui", "shrsi", "shrui"}, {"", "exact"});
  addBinary(samples, type,
            {"ceildivsi", "ceildivui", "floordivsi", "remsi", "remui", "andi", "ori", "xori",
             "minsi", "minui", "maxsi", "maxui"},
            {""});
  for (const StringRef predicate : integerPredicates)
    samples.push_back(
        function(type, "i1", formatv("%r = arith.cmpi {0}, %a, %b : {1}", predicate, type)));
  samples.push_back(
      function(type, "i1", formatv("%s, %r = arith.addui_extended %a, %b : {0}, i1", type)));
  for (const StringRef op : {"mulsi_extended", "mului_extended"})
    samples.push_back(function(type, type, formatv("%l, %r = arith.{0} %a, %b : {1}", op, type)));

  // These are loops over the bits, which add nothing but time on types wider than `i9`.
  if (type.size() == 2)
    for (const StringRef op : {"absi", "ctlz", "cttz", "ctpop"})
      samples.push_back(function(type, type, formatv("%r = math.{0} %a : {1}", op, type)));

  // Poison reaches the condition, the arm taken, the arm not taken, a divisor and a dividend.
  for (const StringRef scenario : {"arith.select %c, %a, %b", "arith.select %d, %p, %b",
                                   "arith.divui %a, %p", "arith.divsi %p, %b"})
    samples.push_back(function(type, type,
                               formatv("%p = arith.addi %a, %b overflow<nsw> : {0}\n"
                                       "%c = arith.cmpi ult, %p, %a : {0}\n"
                                       "%d = arith.cmpi ult, %a, %b : {0}\n%r = {1} : {0}",
                                       type, scenario)));
  return samples;
}

Samples indexSamples() {
  Samples samples;
  for (const StringRef op :
       {"add",  "sub",  "mul",  "divs", "divu", "ceildivs", "ceildivu", "floordivs", "rems", "remu",
        "maxs", "maxu", "mins", "minu", "shl",  "shrs",     "shru",     "and",       "or",   "xor"})
    samples.push_back(function("index", "index", formatv("%r = index.{0} %a, %b", op)));
  for (const StringRef predicate : integerPredicates)
    samples.push_back(function("index", "i1", formatv("%r = index.cmp {0}(%a, %b)", predicate)));
  for (const StringRef constant : {"index.sizeof", "index.constant -7"})
    samples.push_back(
        function("index", "index", formatv("%k = {0}\n%r = index.sub %k, %a", constant)));
  for (const StringRef op :
       {"%r = util.align %a, %b : index", "%r = util.range.min %a, %b : index",
        "%r = util.range.max %a, %b : index",
        "%l, %r = util.range.extents [%a for %b], [%b for %a] : index",
        "%k = util.sizeof i12\n%r = util.switch index from [%k, %b] at %a else %a : index",
        "%r = util.assume.int %a[<umin = 2, umax = 9>, <udiv = 4>] : index",
        "%r = util.numeric.optional_narrow %a : index as si8",
        R"ir(%r = util.hoistable_conversion "a" inverts("b") (%x = %a) : (index) -> index {
             util.return %x : index })ir"})
    samples.push_back(function("index", "index", op.str()));
  for (const StringRef op : {"%r = util.cmp.eq %a, %b : i32",
                             "util.status.check_ok %a\n%n = util.null : !util.ptr<i32>\n%r = "
                             "util.cmp.ne %n, %n : !util.ptr<i32>"})
    samples.push_back(function("i32", "i1", op.str()));
  samples.push_back(
      function("i1", "i1", "%k = index.bool.constant true\n%r = arith.xori %k, %a : i1"));
  return samples;
}

Samples floatSamples(StringRef type) {
  Samples samples;
  addBinary(samples, type, {"addf", "subf", "mulf", "divf", "remf"}, {""});
  addBinary(samples, type, {"minimumf", "maximumf", "minnumf", "maxnumf"}, {""});
  addBinary(samples, type, {"addf", "maxnumf"},
            {"fastmath<nnan>", "fastmath<ninf>", "fastmath<nsz>", "fastmath<fast>"});
  for (const StringRef predicate : {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq",
                                    "ugt", "uge", "ult", "ule", "une", "uno", "true"})
    samples.push_back(
        function(type, "i1", formatv("%r = arith.cmpf {0}, %a, %b : {1}", predicate, type)));
  samples.push_back(
      function(type, "i1", formatv("%r = arith.cmpf olt, %a, %b fastmath<nnan,ninf> : {0}", type)));
  samples.push_back(function(type, type, formatv("%r = arith.negf %a : {0}", type)));
  for (const StringRef op : {"absf", "ceil", "floor", "round", "roundeven", "sqrt", "trunc"})
    samples.push_back(function(type, type, formatv("%r = math.{0} %a : {1}", op, type)));
  for (const StringRef op : {"isfinite", "isinf", "isnan", "isnormal"})
    samples.push_back(function(type, "i1", formatv("%r = math.{0} %a : {1}", op, type)));
  for (const StringRef op : {"copysign %a, %b", "fma %a, %a, %b"})
    samples.push_back(function(type, type, formatv("%r = math.{0} : {1}", op, type)));
  return samples;
}

Samples conversionSamples() {
  Samples samples;
  const auto add = [&](StringRef op, StringRef from, StringRef to, StringRef flags = "") {
    samples.push_back(
        function(from, to, formatv("%r = {0} %a {1} : {2} to {3}", op, flags, from, to)));
  };
  for (const auto &[narrow, wide] : {std::pair("i1", "i4"), {"i3", "i4"}, {"i32", "i65"}}) {
    add("arith.extsi", narrow, wide);
    add("arith.extui", narrow, wide);
    for (const StringRef flags : {"", "overflow<nsw>", "overflow<nuw>"})
      add("arith.trunci", wide, narrow, flags);
  }
  for (const auto &[op, from, to] : {std::tuple("arith.scaling_extf", "f4E2M1FN", "f16"),
                                     {"arith.scaling_truncf", "f16", "f8E5M2"}})
    samples.push_back(function(from, to,
                               formatv("%scale = arith.constant 4.0 : f8E8M0FNU\n"
                                       "%r = {0} %a, %scale : {1}, f8E8M0FNU to {2}",
                                       op, from, to)));
  for (const StringRef op :
       {"arith.index_cast", "arith.index_castui", "index.casts", "index.castu"})
    for (const StringRef type : {"i4", "i64", "i65"}) {
      add(op, type, "index");
      add(op, "index", type);
    }
  for (const StringRef real : {"f16", "bf16", "f32", "f64"})
    for (const StringRef whole : {"i1", "i4", "i8", "i32", "i64", "i129"}) {
      add("arith.sitofp", whole, real);
      add("arith.uitofp", whole, real);
      add("arith.fptosi", real, whole);
      add("arith.fptoui", real, whole);
    }
  for (const auto &[narrow, wide] : {std::pair("f16", "f32"),
                                     {"bf16", "f32"},
                                     {"f16", "f64"},
                                     {"bf16", "f64"},
                                     {"f32", "f64"}}) {
    add("arith.extf", narrow, wide);
    for (const StringRef rounding :
         {"", "downward", "upward", "toward_zero", "to_nearest_away", "fastmath<ninf>"})
      add("arith.truncf", wide, narrow, rounding);
  }
  for (const auto &[from, to] : {std::pair("f32", "i32"), {"i64", "f64"}, {"f16", "bf16"}})
    add("arith.bitcast", from, to);
  return samples;
}

constexpr llvm::StringLiteral structuredControlFlow = R"(
  func.func @f(%a: i3, %b: i3, %c: i3) -> (i3, i3, i3) {
    %zero = arith.constant 0 : i3
    %sum = scf.for %i = %a to %b step %c iter_args(%s = %zero) -> i3 : i3 {
      %odd = arith.trunci %i : i3 to i1
      %next = scf.if %odd -> i3 {
        %more = arith.addi %s, %i overflow<nsw> : i3
        scf.yield %more : i3
      } else {
        scf.yield %s : i3
      }
      scf.yield %next : i3
    }
    %x, %y = scf.while (%x = %a, %y = %b) : (i3, i3) -> (i3, i3) {
      %goesOn = arith.cmpi ne, %y, %zero : i3
      scf.condition(%goesOn) %x, %y : i3, i3
    } do {
    ^body(%x: i3, %y: i3):
      %rest = arith.remui %x, %y : i3
      scf.yield %y, %rest : i3, i3
    }
    %k = arith.index_cast %b : i3 to index
    %picked = scf.index_switch %k -> i3
    case -1 {
      %p = ub.poison : i3
      scf.yield %p : i3
    }
    case 2 {
      util.scf.unreachable
      scf.yield %a : i3
    }
    default {
      %last = scf.execute_region -> i3 {
        %l = scf.for unsigned %i = %b to %a step %c iter_args(%s = %zero) -> i3 : i3 {
          scf.yield %i : i3
        }
        scf.yield %l : i3
      }
      scf.yield %last : i3
    }
    return %sum, %x, %picked : i3, i3, i3
  })";

constexpr llvm::StringLiteral irreducibleLoop = R"(
  func.func @f(%a: i4, %b: i4) -> i4 {
    %one = arith.constant 1 : i4
    %zero = arith.constant 0 : i4
    cf.switch %a : i4, [default: ^up(%b, %a : i4, i4), 1: ^down(%a, %b : i4, i4),
                        2: ^down(%b, %b : i4, i4), 3: ^never, 4: ^fail]
  ^up(%n: i4, %s: i4):
    %t = arith.addi %s, %n : i4
    %stops = arith.cmpi eq, %n, %zero : i4
    cf.cond_br %stops, ^done(%t : i4), ^down(%n, %t : i4, i4)
  ^down(%m: i4, %u: i4):
    %half = arith.shrui %m, %one : i4
    %v = arith.xori %u, %half : i4
    cf.br ^up(%half, %v : i4, i4)
  ^never:
    ub.unreachable
  ^fail:
    %ok = arith.cmpi sgt, %b, %zero : i4
    cf.assert %ok, "positive"
    cf.br ^done(%b : i4)
  ^done(%r: i4):
    return %r : i4
  })";

constexpr llvm::StringLiteral calls = R"(
  func.func private @outside(i3) -> i3
  func.func private @countDown(%n: i3) -> i3 {
    %zero = arith.constant 0 : i3
    %one = arith.constant 1 : i3
    %isDone = arith.cmpi eq, %n, %zero : i3
    cf.cond_br %isDone, ^done(%one : i3), ^deeper
  ^deeper:
    %m = arith.subi %n, %one : i3
    %below = func.call @countDown(%m) : (i3) -> i3
    %ignored = func.call @outside(%below) : (i3) -> i3
    %sum = arith.addi %below, %n : i3
    cf.br ^done(%sum : i3)
  ^done(%r: i3):
    return %r : i3
  }
  func.func @f(%c: i1, %n: i3) -> i3 {
    %first = func.constant @outside : (i3) -> i3
    %second = func.constant @countDown : (i3) -> i3
    %callee = arith.select %c, %first, %second : (i3) -> i3
    %r = func.call_indirect %callee(%n) : (i3) -> i3
    return %r : i3
  })";

constexpr llvm::StringLiteral utilGlobals = R"(
  util.global public mutable @shown = 1 : i3
  util.global private mutable @kept : i3
  util.global private mutable @lent = 3 : i3
  util.func private @borrow(!util.ptr<i3>) -> !util.ptr<i3>
  util.initializer {
    %two = util.unfoldable_constant 2 : i3
    util.global.store %two, @kept : i3
    util.return
  }
  util.func @f(%c: i1, %d: i1, %x: i3) -> (i3, i3, !util.ptr<i3>) {
    %kept = util.global.address @kept : !util.ptr<i3>
    %lent = util.global.address @lent : !util.ptr<i3>
    %shown = util.global.address @shown : !util.ptr<i3>
    %p = arith.select %c, %kept, %shown : !util.ptr<i3>
    %y = util.optimization_barrier %x : i3
    util.global.store.indirect %y, %p : i3 -> !util.ptr<i3>
    cf.cond_br %d, ^lend, ^read(%lent : !util.ptr<i3>)
  ^lend:
    %back = util.call @borrow(%p) : (!util.ptr<i3>) -> !util.ptr<i3>
    cf.switch %x : i3, [default: ^read(%back : !util.ptr<i3>), 3: ^never]
  ^never:
    util.unreachable
  ^read(%q: !util.ptr<i3>):
    %a = util.global.load @kept : i3
    %b = util.global.load.indirect %q : !util.ptr<i3> -> i3
    util.return %a, %b, %q : i3, i3, !util.ptr<i3>
  })";

constexpr llvm::StringLiteral mlProgramGlobals = R"(
  ml_program.global private mutable @sum(5 : i4) : i4
  ml_program.global private @step(3 : i4) : i4
  ml_program.func @f(%x: i4) -> i4 {
    %step = ml_program.global_load_const @step : i4
    %old = ml_program.global_load @sum : i4
    %product = arith.muli %x, %step : i4
    %new = arith.addi %old, %product : i4
    ml_program.global_store @sum = %new : i4
    %r = ml_program.global_load @sum : i4
    ml_program.return %r : i4
  })";

Samples programSamples() {
  return {structuredControlFlow.str(), irreducibleLoop.str(), calls.str(), utilGlobals.str(),
          mlProgramGlobals.str()};
}

} // namespace assay
