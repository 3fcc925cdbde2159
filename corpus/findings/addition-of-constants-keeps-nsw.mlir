// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f4(1)"
// signature: "wrong: more poison by pattern AddIAddConstant"
// reason: "result 0 of f4(1): before, -128; after, poison"
// before: "-128"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern AddIAddConstant on arith.addi"
// Just before that step
// | module {
// |   util.func public @f4(%arg0: i8) -> i8 {
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c-128_i8 = arith.constant -128 : i8
// |     %0 = arith.addi %arg0, %c-128_i8 overflow<nsw> : i8
// |     %1 = arith.addi %0, %c-1_i8 overflow<nsw> : i8
// |     util.return %1 : i8
// |   }
// | }
// Just after it
// | module {
// |   util.func public @f4(%arg0: i8) -> i8 {
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c-128_i8 = arith.constant -128 : i8
// |     %0 = arith.addi %arg0, %c-128_i8 overflow<nsw> : i8
// |     %c127_i8 = arith.constant 127 : i8
// |     %1 = arith.addi %arg0, %c127_i8 overflow<nsw> : i8
// |     util.return %1 : i8
// |   }
// | }

module {
  util.func public @f4(%arg0: i8) -> i8 {
    %c-128_i8 = arith.constant -128 : i8
    %0 = arith.addi %arg0, %c-128_i8 overflow<nsw> : i8
    %c-1_i8 = arith.constant -1 : i8
    %1 = arith.addi %0, %c-1_i8 overflow<nsw> : i8
    util.return %1 : i8
  }
}
