// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-int-range-narrowing{int-bitwidths-supported=8,16,32}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "start-up"
// signature: "wrong: value by pattern NarrowElementwise"
// reason: "global g0 after start-up: before, 1; after, 3"
// before: "1"
// after: "3"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-int-range-narrowing: pattern NarrowElementwise on arith.remui"
// Just before that step
// | module {
// |   util.global public @g0 : index
// |   util.initializer {
// |     %c7 = arith.constant 7 : index
// |     %true = arith.constant true
// |     %0 = arith.index_cast %true : i1 to index
// |     %1 = arith.remui %0, %c7 : index
// |     util.global.store %1, @g0 : index
// |     util.return
// |   }
// | }
// Just after it
// | module {
// |   util.global public @g0 : index
// |   util.initializer {
// |     %c7 = arith.constant 7 : index
// |     %true = arith.constant true
// |     %0 = arith.index_cast %true : i1 to index
// |     %1 = arith.index_cast %0 : index to i8
// |     %2 = arith.index_castui %c7 : index to i8
// |     %3 = arith.remui %1, %2 : i8
// |     %4 = arith.index_cast %3 : i8 to index
// |     util.global.store %4, @g0 : index
// |     util.return
// |   }
// | }

module {
  util.global public @g0 : index
  util.initializer {
    %true = arith.constant true
    %0 = arith.index_cast %true : i1 to index
    %c7 = arith.constant 7 : index
    %1 = arith.remui %0, %c7 : index
    util.global.store %1, @g0 : index
    util.return
  }
}
