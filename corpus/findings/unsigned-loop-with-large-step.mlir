// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 0)"
// signature: "wrong: effects"
// reason: "f0(0, 0): before, calls e2(25797, 258); after, returns 25797"
// before: "calls e2(25797, 258)"
// after: "returns 25797"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

module {
  util.func private @f1(%arg0: i16, %arg1: i32) -> i16 {
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c-3_i32 = arith.constant -3 : i32
    %0 = arith.maxui %arg1, %c2_i32 : i32
    %1 = scf.for unsigned %arg2 = %0 to %c3_i32 step %c-3_i32 iter_args(%arg3 = %arg0) -> (i16)  : i32 {
      %2 = util.unfoldable_constant 258 : i32
      util.call @e2(%arg0, %2) : (i16, i32) -> ()
      util.call @e2(%arg3, %arg2) : (i16, i32) -> ()
      scf.yield %arg0 : i16
    }
    util.return %1 : i16
  }
  util.func private @e2(%arg0: i16, %arg1: i32) attributes {inlining_policy = #util.inline.always}
  util.func public @f0(%arg0: i16, %arg1: i32) -> i16 attributes {inlining_policy = #util.inline.always} {
    %c25797_i16 = arith.constant 25797 : i16
    %0 = util.call @f1(%c25797_i16, %arg1) : (i16, i32) -> i16
    util.return %0 : i16
  }
}
