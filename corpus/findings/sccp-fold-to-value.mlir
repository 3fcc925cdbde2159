// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "sccp"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(1, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 0)"
// signature: "wrong: value by sccp, which replaces vector.bitcast"
// reason: "element [1] of result 0 of f0(1, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 0): before, 0; after, -1"
// before: "0"
// after: "-1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "sccp"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: i8, %arg1: vector<12xi8>, %arg2: i8) -> vector<12xi8> {
// |     %c0_i8 = arith.constant 0 : i8
// |     %cst = arith.constant dense<[0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]> : vector<12xi8>
// |     %0 = scf.for %arg3 = %arg2 to %arg0 step %arg0 iter_args(%arg4 = %cst) -> (vector<12xi8>)  : i8 {
// |       %2:2 = scf.for %arg5 = %arg0 to %arg0 step %arg0 iter_args(%arg6 = %arg1, %arg7 = %c0_i8) -> (vector<12xi8>, i8)  : i8 {
// |         scf.yield %cst, %arg0 : vector<12xi8>, i8
// |       }
// |       scf.yield %2#0 : vector<12xi8>
// |     }
// |     %1 = vector.bitcast %0 : vector<12xi8> to vector<3xi32>
// |     return %cst : vector<12xi8>
// |   }
// | }

module {
  func.func @f0(%arg0: i8, %arg1: vector<12xi8>, %arg2: i8) -> vector<12xi8> {
    %cst = arith.constant dense<[0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]> : vector<12xi8>
    %0 = scf.for %arg3 = %arg2 to %arg0 step %arg0 iter_args(%arg4 = %cst) -> (vector<12xi8>)  : i8 {
      %c0_i8 = arith.constant 0 : i8
      %3:2 = scf.for %arg5 = %arg0 to %arg0 step %arg0 iter_args(%arg6 = %arg1, %arg7 = %c0_i8) -> (vector<12xi8>, i8)  : i8 {
        scf.yield %cst, %arg0 : vector<12xi8>, i8
      }
      scf.yield %3#0 : vector<12xi8>
    }
    %1 = vector.bitcast %0 : vector<12xi8> to vector<3xi32>
    %2 = vector.bitcast %1 : vector<3xi32> to vector<12xi8>
    return %2 : vector<12xi8>
  }
}
