// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-expand"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(-1, 2)"
// signature: "wrong: value by pattern FloorDivSIOpConverter"
// reason: "result 0 of f(-1, 2): before, -1; after, 18446744073709551615"
// before: "-1"
// after: "18446744073709551615"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-expand: pattern FloorDivSIOpConverter on arith.floordivsi"
// Just before that step
// | module {
// |   func.func @f(%arg0: i65, %arg1: i65) -> i65 {
// |     %0 = arith.divsi %arg0, %arg1 : i65
// |     %1 = arith.muli %0, %arg1 : i65
// |     %2 = arith.cmpi ne, %arg0, %1 : i65
// |     %c0_i65 = arith.constant 0 : i65
// |     %3 = arith.cmpi slt, %arg0, %c0_i65 : i65
// |     %4 = arith.cmpi slt, %arg1, %c0_i65 : i65
// |     %5 = arith.cmpi ne, %3, %4 : i1
// |     %6 = arith.andi %2, %5 : i1
// |     %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
// |     %7 = arith.addi %0, %c18446744073709551615_i65 : i65
// |     %8 = arith.select %6, %7, %0 : i65
// |     %9 = arith.floordivsi %arg0, %arg1 : i65
// |     return %9 : i65
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: i65, %arg1: i65) -> i65 {
// |     %0 = arith.divsi %arg0, %arg1 : i65
// |     %1 = arith.muli %0, %arg1 : i65
// |     %2 = arith.cmpi ne, %arg0, %1 : i65
// |     %c0_i65 = arith.constant 0 : i65
// |     %3 = arith.cmpi slt, %arg0, %c0_i65 : i65
// |     %4 = arith.cmpi slt, %arg1, %c0_i65 : i65
// |     %5 = arith.cmpi ne, %3, %4 : i1
// |     %6 = arith.andi %2, %5 : i1
// |     %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
// |     %7 = arith.addi %0, %c18446744073709551615_i65 : i65
// |     %8 = arith.select %6, %7, %0 : i65
// |     return %8 : i65
// |   }
// | }

module {
  func.func @f(%arg0: i65, %arg1: i65) -> i65 {
    %0 = arith.floordivsi %arg0, %arg1 : i65
    return %0 : i65
  }
}
