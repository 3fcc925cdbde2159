#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckBuffers : public CheckFixture {
protected:
  /// The verdict on two bodies of one function, which set `%r`.
  Verdict verdictOn(const std::string &before, const std::string &after) {
    return check(declarations + R"(
      !m = memref<2xi8>
      !t = tensor<2xi8>
      func.func @f(%a: !m, %b: !m, %s: !t, %x: i8, %c: i1) -> i8 {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        $
        return %r : i8
      })",
                 before, after)
        .verdict;
  }

  std::string declarations;
  const std::string fresh = "%m = memref.alloc() : !m\nmemref.copy %a, %m : !m to !m\n"
                            "%t = bufferization.to_tensor %m restrict : !m to !t\n";
  const std::string release = "memref.dealloc %m : !m\n";
  const std::string store = "memref.store %x, %m[%c0] : !m\n";
  const std::string readU = "%r = tensor.extract %u[%c0] : !t\n";
  const std::string writable = "%t = bufferization.to_tensor %a restrict writable : !m to !t\n";
};

TEST_F(CheckBuffers, ASureReadOfAFreedBufferIsWrong) {
  const std::string view = fresh + R"(
    %open = tensor.cast %t : !t to tensor<?xi8>
    %u = tensor.extract_slice %open[0] [2] [1] : tensor<?xi8> to !t
  )";
  EXPECT_EQ(verdictOn(view + readU + release, view + release + readU), Verdict::Wrong);
  EXPECT_EQ(verdictOn(view + readU, view + readU + release), Verdict::Proved);
  EXPECT_EQ(verdictOn(view + readU + store, view + readU), Verdict::Proved);
  EXPECT_EQ(verdictOn(view + readU + store, view + store + readU), Verdict::Unknown);
}

TEST_F(CheckBuffers, NoReadOfAnAliasMovesPastAWriteOrAFree) {
  declarations = R"(
    ml_program.global private mutable @g(dense<0> : tensor<2xi8>) : tensor<2xi8>
    func.func private @same(%t: tensor<2xi8>) -> tensor<2xi8> { return %t : tensor<2xi8> })";
  for (const char *alias :
       {"%u = arith.select %c, %t, %s : !t",
        "%u = scf.if %c -> !t { scf.yield %t : !t } else { scf.yield %s : !t }",
        "%u = scf.for %i = %c0 to %c2 step %c1 iter_args(%v = %s) -> !t { scf.yield %t : !t }",
        "cf.br ^next(%t : !t)\n^next(%u: !t):", "%u = func.call @same(%t) : (!t) -> !t",
        "ml_program.global_store @g = %t : !t\n%u = ml_program.global_load @g : !t"})
    for (const std::string &change : {release, store}) {
      const std::string start = fresh + alias + "\n";
      const std::string before = llvm::join_items("", start, readU, change);
      EXPECT_EQ(verdictOn(before, llvm::join_items("", start, change, readU)), Verdict::Unknown)
          << alias << change;
      EXPECT_EQ(verdictOn(before, before + "%d = arith.addi %x, %x : i8"), Verdict::Proved)
          << alias << change;
    }
}

TEST_F(CheckBuffers, AWritableBufferMayBeOverwritten) {
  const std::string insert = "%u = tensor.insert %x into %t[%c1] : !t\n" + readU;
  const std::string readOnly = "%t = bufferization.to_tensor %a restrict : !m to !t\n";
  const std::string inPlace = "memref.store %x, %a[%c1] : !m\n%r = memref.load %a[%c0] : !m";
  EXPECT_EQ(verdictOn(writable + insert, inPlace), Verdict::Proved);
  EXPECT_EQ(verdictOn(readOnly + insert, inPlace), Verdict::Wrong);
  EXPECT_EQ(verdictOn(readOnly + insert, writable + insert), Verdict::Wrong);
  const std::string look =
      writable + "%u = tensor.insert %x into %t[%c1] : !t\n%r = memref.load %a";
  EXPECT_EQ(verdictOn(look + "[%c0] : !m", look + "[%c1] : !m"), Verdict::Unknown);
}

TEST_F(CheckBuffers, RestrictIsAPromise) {
  const auto both = [](const std::string &flags) {
    return "%t = bufferization.to_tensor %a " + flags + " : !m to !t\n" +
           "%u = bufferization.to_tensor %b " + flags + " : !m to !t\n";
  };
  EXPECT_EQ(verdictOn(both("") + readU, both("restrict") + readU), Verdict::Unknown);
  EXPECT_EQ(verdictOn(both("restrict") + readU, both("") + readU), Verdict::Proved);
  EXPECT_EQ(
      verdictOn(both("restrict writable") + "%v = tensor.insert %x into %t[%c0] : !t\n" + readU,
                "memref.store %x, %a[%c0] : !m\n%r = memref.load %b[%c0] : !m"),
      Verdict::Proved);
}

TEST_F(CheckBuffers, ReadOnlyIsAPromise) {
  const std::string rest = " : !t to !m\n" + store + "%r = tensor.extract %s[%c0] : !t";
  EXPECT_EQ(verdictOn("%m = bufferization.to_buffer %s" + rest,
                      "%m = bufferization.to_buffer %s read_only" + rest),
            Verdict::Unknown);
}

TEST_F(CheckBuffers, AMaterializationWritesTheFutureBuffer) {
  const std::string write =
      "%u = bufferization.materialize_in_destination %s in %t : (!t, !t) -> !t\n";
  const std::string dropped = "%r = tensor.extract %s[%c0] : !t\n";
  EXPECT_EQ(verdictOn(writable + write + readU, dropped), Verdict::Wrong);
  EXPECT_EQ(verdictOn(writable + write + readU,
                      "%m = bufferization.to_buffer %s : !t to !m\n"
                      "memref.copy %m, %a : !m to !m\n%r = memref.load %a[%c0] : !m"),
            Verdict::Proved);
  EXPECT_EQ(verdictOn(writable + write + dropped, dropped), Verdict::Unknown);
  const std::string splat = "%v = tensor.splat %x : !t\n";
  EXPECT_EQ(
      verdictOn(splat +
                    "%u = bufferization.materialize_in_destination %v in %s : (!t, !t) -> !t\n" +
                    readU,
                splat + "%r = tensor.extract %v[%c0] : !t"),
      Verdict::Unknown);
}

TEST_F(CheckBuffers, OtherThreadsActOnSharedMemoryWhileThisOneWaits) {
  declarations = R"(
    memref.global "private" @tile : memref<2xi8, 3> = uninitialized
    func.func private @wait())";
  const std::string put = "memref.store %x, %m[%c0] : memref<2xi8, 3>\n";
  const std::string get = "%r = memref.load %m[%c0] : memref<2xi8, 3>\n";
  for (const std::string make : {"%m = memref.alloc() : memref<2xi8, 3>\n",
                                 "%m = memref.get_global @tile : memref<2xi8, 3>\n"}) {
    for (const char *wait : {"gpu.barrier\n", "func.call @wait() : () -> ()\n"}) {
      const std::string before = llvm::join_items("", make, put, wait, get);
      EXPECT_EQ(verdictOn(before, llvm::join_items("", make, put, get, wait)), Verdict::Unknown)
          << before;
      EXPECT_EQ(verdictOn(before, llvm::join_items("", make, put, put, wait, get)), Verdict::Proved)
          << before;
    }
    EXPECT_EQ(verdictOn(llvm::join_items("", make, put, get), "%r = arith.andi %x, %x : i8"),
              Verdict::Proved);
  }
}

TEST_F(CheckBuffers, AMemorySpaceMattersWhereThreadsMeet) {
  const auto in = [](const std::string &space) {
    const std::string type = " : memref<2xi8, " + space + ">\n";
    return "%m = memref.alloca()" + type + "memref.store %x, %m[%c0]" + type +
           "gpu.barrier\n%r = memref.load %m[%c0]" + type;
  };
  const std::string own = in("#gpu.address_space<private>");
  EXPECT_EQ(verdictOn(in("3"), in("1")), Verdict::Unknown);
  EXPECT_EQ(verdictOn(own, in("#gpu.address_space<workgroup>")), Verdict::Unknown);
  EXPECT_EQ(verdictOn(own, "gpu.barrier\n%r = arith.andi %x, %x : i8"), Verdict::Proved);
}

TEST_F(CheckBuffers, LanesRunOnFromAMemRefOfRankZero) {
  const std::string start = R"(
    %cell = memref.subview %a[0] [1] [1] : !m to memref<i8, strided<[]>>
    %on = arith.constant dense<[false, true]> : vector<2xi1>
    %rest = vector.broadcast %x : i8 to vector<2xi8>
    %v = vector.maskedload %cell[], %on, %rest
      : memref<i8, strided<[]>>, vector<2xi1>, vector<2xi8> into vector<2xi8>
    %r = vector.extract %v[1] : i8 from vector<2xi8>)";
  EXPECT_EQ(verdictOn(start, "%r = memref.load %a[%c1] : !m"), Verdict::Proved);
  EXPECT_EQ(verdictOn(start, "%r = memref.load %a[%c0] : !m"), Verdict::Wrong);
}

TEST_F(CheckBuffers, PackedLanesAreNotTheElementsOfAMemRef) {
  for (const std::string type : {"i1", "i4", "i24", "i16"}) {
    const std::string pattern = "!e = " + type + R"(
      func.func @f(%m: memref<8x!e>, %pad: !e) -> !e {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %on = arith.constant dense<true> : vector<8xi1>
        $
        return %r : !e
      })";
    const std::string scalar = "%r = memref.load %m[%c1] : memref<8x!e>";
    const std::string transfer = "vector.transfer_read %m[%c0], %pad : memref<8x!e>, vector<8x!e>";
    const Verdict expected = type == "i16" ? Verdict::Proved : Verdict::Unknown;
    for (const std::string &load :
         {std::string("vector.load %m[%c0] : memref<8x!e>, vector<8x!e>"),
          std::string("affine.vector_load %m[0] : memref<8x!e>, vector<8x!e>"), transfer,
          "vector.mask %on { " + transfer + " } : vector<8xi1> -> vector<8x!e>"}) {
      const std::string lanes =
          "%v = " + load + "\n%r = vector.extract %v[1] : !e from vector<8x!e>\n";
      EXPECT_EQ(check(pattern, scalar, lanes).verdict, expected) << type << load;
      EXPECT_EQ(check(pattern, lanes, scalar).verdict, expected) << type << load;
      EXPECT_EQ(check(pattern, lanes + "%d = arith.addi %r, %r : !e", lanes).verdict,
                Verdict::Proved);
    }
  }
}

} // namespace
} // namespace assay
