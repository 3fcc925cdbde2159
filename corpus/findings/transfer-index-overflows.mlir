// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 0, [[[0]]])"
// signature: "wrong: more poison by the fold of vector.transfer_read"
// reason: "element [0, 0] of result 0 of f0(0, 0, [[[0]]]): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of vector.transfer_read"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   ml_program.func @f0(%arg0: i8, %arg1: index, %arg2: tensor<1x1x1xi8>) -> vector<1x1xi8> {
// |     %c9223372036854775807 = arith.constant 9223372036854775807 : index
// |     %0 = vector.transfer_read %arg2[%arg1, %arg1, %c9223372036854775807], %arg0 {in_bounds = [false, true]} : tensor<1x1x1xi8>, vector<1x1xi8>
// |     ml_program.return %0 : vector<1x1xi8>
// |   }
// | }

module {
  ml_program.func @f0(%arg0: i8, %arg1: index, %arg2: tensor<1x1x1xi8>) -> vector<1x1xi8> {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = vector.transfer_read %arg2[%arg1, %arg1, %c9223372036854775807], %arg0 : tensor<1x1x1xi8>, vector<1x1xi8>
    ml_program.return %0 : vector<1x1xi8>
  }
}
